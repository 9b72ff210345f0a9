-- A weapon can be changed only here, at the top level. Melange puts the values back after the match.
local bazooka = wum.sim.weapon("kWeaponBazooka")

local function multiply(field, factor)
  bazooka:set(field, bazooka:get(field) * factor)
end

multiply("WormDamageMagnitude", 1.5)
multiply("LandDamageRadius", 1.25)
bazooka:set("IsAffectedByWind", false)

wum.log.info("The bazooka now does up to", bazooka:get("WormDamageMagnitude"), "damage.")
