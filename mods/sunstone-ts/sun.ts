// Effects see only the finished picture, so they are told where the level's sun is.
import { effectId } from "./effects.ts";

const effects = ["skin", "occlusion", "atmosphere"].map(effectId);
const secondsBetweenLooks = 2;

let timer: number | undefined;
let callback: number | undefined;

function sendSun(): void {
  const camera = wum.render.camera();
  const [x = 0, y = 0, z = 0] = wum.shaders.gameParam("Landscape.cg", "LandscapeVertexMain", "globalLightDir") ?? [];
  const length = Math.hypot(x, y, z);
  if (!camera || length === 0) return;

  // The game has it along the camera's axes: right, up and back.
  const { fwd, up } = camera;
  const right = { x: fwd.y * up.z - fwd.z * up.y, y: fwd.z * up.x - fwd.x * up.z, z: fwd.x * up.y - fwd.y * up.x };
  // Rounded, or the last digits would differ from look to look, and with them a pixel here and there.
  const along = (axis: "x" | "y" | "z"): number =>
    Math.round((1000 * (x * right[axis] + y * up[axis] - z * fwd[axis])) / length) / 1000;
  for (const id of effects) wum.postfx.setTransient(id, "toSun", along("x"), along("y"), along("z"));
}

/** Just after the land is drawn, the camera is sure to be the one that the game's value was worked out for. */
function look(): void {
  callback ??= wum.draw.on("worldLate", () => {
    sendSun();
    stopLooking();
  });
}

function stopLooking(): void {
  wum.draw.off(callback);
  callback = undefined;
}

export function followSun(on: boolean): void {
  wum.timers.cancel(timer);
  timer = on ? wum.timers.every(secondsBetweenLooks, look) : undefined;
  if (on) look();
  else stopLooking();
}
