-- This runs inside the match on every player's machine, in Lua 5.0.
wum.sim.weapons.on("explosion", "__WEAPON__", function()
  wum.sim.weapons.explode(60, 0, 0)
  wum.sim.weapons.explode(-60, 0, 0)
end)
