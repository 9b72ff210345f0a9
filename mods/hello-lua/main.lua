-- Change anything here and save: the game shows it at once.
local accent = "#7ee081"
local x, y = 16, 272

-- What is in `keep` goes to the next version of this file, so the numbers survive a save.
local keep = wum.mod.keep
keep.turns, keep.shots = 0, 0
wum.mod.onReload = function(previous)
  keep.turns, keep.shots = previous.turns or 0, previous.shots or 0
end

wum.events.on("GameLogic.Turn.Ended", function()
  keep.turns = keep.turns + 1
  wum.log.info("Turn " .. keep.turns .. " is over")
end)

wum.events.on("Weapon.Fired", function()
  keep.shots = keep.shots + 1
end)

wum.events.on("melange.match.end", function()
  keep.turns, keep.shots = 0, 0
end)

wum.draw.on("hud", function()
  wum.draw.hudRect(x, y, x + 260, y + 64, "#111827e8", true)
  wum.draw.hudRect(x, y, x + 4, y + 64, accent, true)
  wum.draw.hudText(x + 16, y + 10, "Hello from Lua", "#ffffff", 22)
  wum.draw.hudText(x + 16, y + 38, string.format("Turns played: %d   Shots: %d", keep.turns, keep.shots), "#a9b6cc")
end)
