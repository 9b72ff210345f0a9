-- The sea rises a little in each turn, and every third turn brings a health crate to one of the outer pillars.
wum.events.on("sim.turnStarted", function(_, turn)
  if turn > 1 then
    wum.sim.setData("Water.Level", wum.sim.getData("Water.Level") + 3)
  end
  if math.mod(turn, 3) == 0 then
    wum.level.crate("WORM" .. wum.sim.random(0, 7), { kind = "health", amount = 15 })
  end
end)
