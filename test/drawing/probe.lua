-- Puts marks at known pixels, for stages.test.ts.
local draw, render = wum.draw, wum.render
local tex = {}
for _, name in ipairs { "white", "half", "corners", "checks", "large" } do
  tex[name] = assert(draw.texture(name .. ".png"))
end
local red, green, blue, magenta = "#ff0000", "#00ff00", "#0000ff", "#ff00ff"
local close, far = 100, 5000

-- The point that shows at a pixel from a distance, and the length of a pixel there.
local function at(x, y, distance)
  local camera = render.camera()
  local p, f, u = camera.pos, camera.fwd, camera.up
  local r = { x = f.y * u.z - f.z * u.y, y = f.z * u.x - f.x * u.z, z = f.x * u.y - f.y * u.x }
  local function point(across, up)
    local function along(axis) return p[axis] + distance * f[axis] + across * r[axis] + up * u[axis] end
    return { along("x"), along("y"), along("z") }
  end
  local pixel = distance / (render.worldToScreen(point(distance, 0)) - 640)
  return point((x - 640) * pixel, (360 - y) * pixel), pixel
end

local function quad(x0, y0, x1, y1, color, distance)
  distance = distance or close
  draw.quad(at(x0, y0, distance), at(x1, y0, distance), at(x1, y1, distance), (at(x0, y1, distance)), color)
end

local function sprite(texture, x, color, mode, distance)
  local p, pixel = at(x, 50, distance or close)
  draw.sprite(texture, p[1], p[2], p[3], 20 * pixel, 0, 0, 0, 0, color, mode)
end

draw.on("hud", function()
  draw.hudRect(110, 30, 150, 70, blue, true)
  draw.hudImage(640, 20, 680, 60, tex.corners)
  draw.hudImage(700, 20, 760, 90, tex.large)
  draw.hudRect(0, 190, 410, 310, "#000000", true)
  draw.hudText(10, 205, "The quick brown fox, 0123456789", "#ffffff", 14)
  draw.hudText(10, 225, "jumps over the worm", "#ffffff", 28)
  draw.hudRect(10, 270, 90, 290, "#ffffff")
  draw.hudImage(300, 220, 364, 284, tex.checks)
end)

draw.on("worldLate", function() quad(70, 30, 150, 70, green, 2 * close) end)

draw.on("world", function()
  quad(30, 30, 150, 70, red)
  quad(200, 20, 380, 80, { 100 / 255, 100 / 255, 100 / 255 })
  sprite(tex.half, 230, nil, "alpha")
  sprite(tex.half, 290, nil, "premul")
  sprite(tex.half, 350, nil, "additive")
  sprite(tex.white, 410, green, nil, close)
  sprite(tex.white, 410, red, nil, 2 * close)
  sprite(tex.white, 470, green, nil, 2 * close)
  quad(450, 30, 490, 70, red)
  sprite(tex.corners, 530)
  local small, pixel = at(590.3, 50, close)
  draw.sprite(tex.checks, small[1], small[2], small[3], 3.3 * pixel)
  draw.line(at(30, 150, close), at(170, 150, 3 * close), green, 8)

  quad(890, 0, 910, 720, magenta, far)
  draw.line(at(950, -50, far), at(950, 770, far), magenta, 8)
  local centre, pixel = at(1000, 360, far)
  local up = render.camera().up
  draw.sprite(tex.white, centre[1], centre[2], centre[3], 10 * pixel, 400 * pixel, up.x, up.y, up.z, magenta)
  for _, y in ipairs { 50, 610 } do draw.text(at(1100, y, far), "H", magenta, 50) end
end)

local reporting
reporting = draw.on("world", function()
  local timing, width, height = render.timing(), render.windowSize()
  if timing.frames < 5 then return end
  draw.off(reporting)
  local x, y = render.worldToScreen((at(640, 360, far)))
  local timed = timing.busyMsP50 > 0 and timing.busyMsP50 < timing.frameMsP50 and timing.fps > 0
  print(("wum.render: %dx%d, the centre at %.0f, %.0f, timed %s"):format(width, height, x, y, timed))
end)
