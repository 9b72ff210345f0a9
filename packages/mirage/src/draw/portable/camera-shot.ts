import { ApiError, type Input, t } from "@melange/sandbox";
import { type Shot, usableUp } from "../../stages/portable/camera-override.ts";
import { limits } from "./limits.ts";
import { type Position, position } from "./position.ts";

const farthest = 1e6;
const nearest = 1e-3;
const [narrowest, widest] = [5, 150];

interface TimedShot extends Shot {
  readonly frames: number;
}

const fields = t.onlyOptions({
  pos: position,
  target: position,
  up: t.optional<Position>(position, [0, 1, 0]),
  fov: t.optional(t.number, 0),
  frames: t.optional(t.integer, 30),
});

/** The argument of `cameraOverride`. */
export const cameraShot: Input<TimedShot> = {
  ...{ lua: fields.lua, ts: fields.ts, expected: fields.expected },
  table(table): TimedShot {
    const { pos, target, up, fov, frames } = (fields as Required<typeof fields>).table(table);
    for (const [name, point] of Object.entries({ pos, target })) {
      if (!point.every((value) => Math.abs(value) <= farthest))
        throw new ApiError(`${name} must be finite and within 1e6`);
    }
    if (!Number.isFinite(Math.hypot(...up))) throw new ApiError("up must be finite");
    // The engine keeps them as 32-bit floats.
    const [eye, aim] = [pos, target].map((point) => point.map(Math.fround)) as never as [Position, Position];
    if (Math.hypot(...eye.map((value, axis) => value - (aim[axis] as number))) < nearest) {
      throw new ApiError("pos and target are the same point");
    }
    if (fov !== 0 && !(fov >= narrowest && fov <= widest)) {
      throw new ApiError(`fov must be from ${narrowest} to ${widest} degrees, not ${fov}`);
    }
    if (frames < 1 || frames > limits.frames)
      throw new ApiError(`frames must be from 1 to ${limits.frames}, not ${frames}`);
    return { pos: eye, target: aim, up: usableUp(eye, aim, up), fov: fov || undefined, frames };
  },
};
