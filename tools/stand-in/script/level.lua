-- The stand-in's level script, in Lua 5.0. It only keeps count, so that a test can see it still running.
TurnsEnded = 0
ShotsFired = 0
HighestWater = 0

function Initialise()
  Theme = GetData("Land.Theme")
end

function Weapon_Fired()
  ShotsFired = ShotsFired + 1
end

function GameLogic_Turn_Ended()
  TurnsEnded = TurnsEnded + 1
  HighestWater = math.max(HighestWater, GetData("Water.Level"))
end
