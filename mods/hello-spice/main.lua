-- Change anything here and save: the game shows it at once. hello-spice-ts is the same mod in TypeScript.
local accent = "#7ee081"
local left, top, width = 16, 272, 280

-- What is in `keep` goes to the next version of this file, so the numbers survive a save.
local match = wum.mod.keep
match.turns, match.shots = 0, 0
wum.mod.onReload = function(previous)
  match.turns, match.shots = previous.turns or 0, previous.shots or 0
end

-- What is in storage survives the game.
local record = wum.storage.get("record") or 0

local news, newsTimer
local function announce(text)
  wum.log.info(text)
  news = text
  wum.timers.cancel(newsTimer)
  newsTimer = wum.timers.after(3, function() news = nil end)
end

wum.events.on("melange.match.start", function()
  match.turns, match.shots = 0, 0
end)

wum.events.on("GameLogic.Turn.Ended", function()
  match.turns = match.turns + 1
  announce("Turn " .. match.turns .. " is over")
end)

wum.events.on("Weapon.Fired", function()
  match.shots = match.shots + 1
end)

wum.events.on("Explosion", function(blast)
  local damage = math.floor(blast.wormDamage)
  if damage <= record then return end
  record = damage
  wum.storage.set("record", record)
  announce("A new record: " .. record .. " damage")
end)

local function activeWorm()
  local slot = wum.game.activeWorm()
  for _, worm in ipairs(wum.game.worms() or {}) do
    if worm.slot == slot then return worm end
  end
end

local function whoseTurn()
  local worm = activeWorm()
  return worm and string.format("%s to play, %d health", worm.name, worm.health) or "Nobody's turn"
end

-- A label in the world, which follows the worm whose turn it is.
wum.draw.on("world", function()
  local worm = activeWorm()
  if worm then wum.draw.text({ worm.pos.x, worm.pos.y + 56, worm.pos.z }, "Turn " .. match.turns + 1, "#ffffff", 22) end
end)

wum.draw.on("hud", function()
  if not wum.config.get("showCard") then return end
  local tally = string.format("Turns %d   Shots %d   Record blast %d", match.turns, match.shots, record)
  wum.draw.hudRect(left, top, left + width, top + 88, { 0.07, 0.09, 0.15, wum.config.get("opacity") }, true)
  wum.draw.hudRect(left, top, left + 4, top + 88, accent, true)
  wum.draw.hudText(left + 16, top + 10, wum.config.get("greeting"), "#ffffff", 22)
  wum.draw.hudText(left + 16, top + 40, tally, "#a9b6cc")
  wum.draw.hudText(left + 16, top + 62, news or whoseTurn(), news and accent or "#a9b6cc")
end)

local function forget()
  record = 0
  wum.storage.remove("record")
end

wum.ui.panel("card", "Scoreboard", function()
  local show, changed = wum.ui.checkbox("Show the card", wum.config.get("showCard"))
  if changed then wum.config.set("showCard", show) end
  wum.ui.text("Record blast: " .. record)
  if wum.ui.button("Forget the record") then forget() end
end, true)

-- The same scoreboard in a browser: Ctrl+Shift+O opens Oasis, where web/index.html is a tab.
local function score()
  return { turns = match.turns, shots = match.shots, record = record }
end

local scores = wum.web.channel("score")
wum.timers.every(0.5, function() scores:publish(score()) end)
wum.web.method("score", score)
wum.web.method("forget", function()
  forget()
  return score()
end)
wum.web.method("say", function(params)
  announce(tostring(params.text))
  return score()
end)
wum.web.panel { title = "Scoreboard" }
