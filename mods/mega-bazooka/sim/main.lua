-- Three more explosions in a ring. Its size comes from the mod's own random stream, which is the same on every machine.
local RING = { { 1, 0 }, { -0.5, 0.866 }, { -0.5, -0.866 } }

wum.sim.weapons.on("explosion", "kWeaponMegaBazooka", function()
  local radius = math.random(70, 100)
  for _, way in ipairs(RING) do
    wum.sim.weapons.explode(way[1] * radius, 0, way[2] * radius)
  end
end)
