-- Gusts: every few seconds of a turn, the wind swings round. This is Lua 5.0, and runs alike on every player's machine.
local sim = wum.sim
local ticksPerSecond = 50

-- Storage and globals are hashed each tick, so a machine that gets them wrong is noticed at once.
local state = sim.storage
state.gusts = 0
state.shots = 0

local nextGust

local function blow()
  local direction, reason = sim.getData("Wind.Direction")
  if not direction then
    wum.log.warn("The wind cannot be read:", reason)
    return
  end
  -- Chance comes from the script's own stream, which the match has seeded.
  local degrees = sim.random(-90, 90)
  sim.setData("Wind.Direction", direction + math.rad(degrees))
  -- Other sim scripts hear this at once, and so can client mods, to draw or play something.
  sim.send("SimSampler.Gust", degrees)
end

wum.events.on("sim.turnStarted", function(_, turn)
  local seconds = sim.random(1, 3)
  -- Locals are not hashed unless they are handed over.
  sim.hash(turn, seconds)
  sim.cancel(nextGust)
  nextGust = sim.every(seconds * ticksPerSecond, blow)
end)

wum.events.on("SimSampler.Gust", function(_, degrees)
  state.gusts = state.gusts + 1
  wum.log.debug("The wind swings by " .. degrees .. " degrees.")
end)

wum.events.on("Weapon.Fired", function()
  state.shots = state.shots + 1
end)

wum.events.on("GameLogic.Turn.Ended", function()
  print(string.format("So far: %d gusts and %d shots.", state.gusts, state.shots))
end)
