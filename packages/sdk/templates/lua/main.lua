local explosions = 0

wum.events.on("melange.match.start", function()
  explosions = 0
end)

wum.events.on("Explosion", function()
  explosions = explosions + 1
end)

wum.draw.on("hud", function()
  local text = wum.game.inMatch() and "Explosions: " .. explosions or "__NAME__ is running"
  wum.draw.hudText(20, 20, text, "#ffb43c", wum.config.get("size"))
end)

print("__NAME__ has loaded")
