-- A square in the top left corner, and a web panel that counts presses.
presses = 0

wum.draw.on("hud", function()
  local size = wum.config.get("size")
  wum.draw.hudRect(0, 0, size, size, wum.config.get("green") and "#00ff00" or "#ff0000", true)
end)

local pressed = wum.web.channel("pressed")
wum.web.method("press", function(params)
  presses = presses + params.times
  pressed:publish({ presses = presses })
  return { thanks = "Pressed" }
end)
wum.web.panel({ title = "Beacon", entry = "web/index.html" })
