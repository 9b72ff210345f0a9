-- Logs what wum.wormsign shows, and reads the game in every frame as a busy mod would.
wum.wormsign.onDivergence(function(payload, name)
  wum.log.info(("heard %s %s %d %s"):format(name, payload.source, payload.tick, table.concat(payload.comps, ",")))
end)
assert(wum.events.off(wum.wormsign.onDivergence(function() wum.log.info("heard after off") end)))

local last, still, fastest, listed = nil, 0, 0, false
wum.events.on("melange.frame", function()
  local now = wum.wormsign.tick()
  still = now and now.tick == last and still + 1 or 0
  if now and last and now.tick - last > fastest then
    fastest = now.tick - last
    wum.log.info(fastest .. " ticks a frame")
  end
  last = now and now.tick
  if still == 5 then wum.log.info(("standing at %d %s %s"):format(now.tick, now.engine, now.mods)) end

  local worm = wum.game.worms()[1]
  if worm then wum.game.landRay(worm.pos.x, worm.pos.y + 50, worm.pos.z, worm.pos.x, worm.pos.y - 50, worm.pos.z) end

  local oldest = not listed and table.remove(wum.wormsign.library())
  if oldest and oldest.complete then
    listed = true
    wum.log.info(("oldest %s %d %s %s"):format(oldest.path:match("[^\\]+$"), oldest.ticks, oldest.land, oldest.complete))
  end
end)
