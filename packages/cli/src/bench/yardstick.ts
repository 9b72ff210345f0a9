import { spawnSync } from "node:child_process";
import { Failure } from "../failure.ts";
import { median } from "./benchmark.ts";

/** One frame: 1,000 particle steps and 1,000 calls of a C function with nine numbers, under a count hook. */
const script = `
assert(string.packsize("T") == 4, "this Lua is not 32-bit")
sprite = math.max
local swarm = {}
for i = 1, 1000 do swarm[i] = { x = i + 0.5, y = 0.5, z = 0.5, vx = 1.5, vy = 2.5, vz = 0.5 } end

local function frame()
  for i = 1, #swarm do
    local p = swarm[i]
    p.vy = p.vy - 0.1
    p.x = p.x + p.vx * 0.02
    p.y = p.y + p.vy * 0.02
    p.z = p.z + p.vz * 0.02
  end
  for i = 1, 1000 do sprite(1, i + 0.5, 2.5, 3.5, 0.4, 0.5, 1.5, 2.5, 3.5) end
end

debug.sethook(function() end, "", 1000)
for _ = 1, 100 do
  local started = os.clock()
  for _ = 1, 10 do frame() end
  print((os.clock() - started) * 100)
end
`;

/** One L in milliseconds, on the interpreter that the original Melange runs mods with. */
export function measureYardstick(): number {
  const { status, stdout, stderr, error } = spawnSync("lua5.4", ["-"], { input: script, encoding: "utf8" });
  if (status === 0) return median(stdout.trim().split("\n").map(Number));
  const why = error?.message ?? stderr.split("\n")[0];
  throw new Failure(`The yardstick needs a 32-bit lua5.4 on the PATH (${why}). On Debian that is lua5.4:i386.`);
}
