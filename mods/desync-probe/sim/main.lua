-- Shows the two ways in which Wormsign sees a sim script's state. Switch it on for both players, set
-- MatchConsoleOnline=1 under [LuaConsole], and call desync() or desync("local") in this script's console on one machine.

-- A global is hashed without being asked, as mod.desync-probe.env. So is wum.sim.storage.
strays = 0

-- A local is not. This one is handed to wum.sim.hash, and so counts as mod.desync-probe.hash.
local roll = 0

-- Nothing hashes these two, so the machines still agree while a fault is only planned.
local faultTick, faultKind

-- Plans a fault on this machine, a second from now unless a tick is given. Returns its tick.
function desync(kind, tick)
  faultKind = kind or "global"
  assert(faultKind == "global" or faultKind == "local", 'the kind is "global" or "local"')
  faultTick = math.max(tick or wum.sim.tick() + 50, wum.sim.tick() + 1)
  return faultTick
end

wum.events.on("tick", function()
  if wum.sim.tick() == faultTick then
    wum.log.info("going out of sync on purpose")
    if faultKind == "global" then
      strays = strays + 1
    else
      -- A real mod's usual slip: a draw on one machine only, which shifts every later one.
      wum.sim.randomFloat()
    end
  end
  roll = wum.sim.randomFloat()
  wum.sim.hash(roll)
end)
