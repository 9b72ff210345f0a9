import type { Size } from "../graphics/portable/limits.ts";

/** One place in the game's cycle of anti-aliasing. */
export interface Notch {
  readonly x: number;
  readonly y: number;
  readonly fxaa: boolean;
}

export interface Mode extends Notch {
  /** The samples are the GPU's multisampling, and the scene is no larger than the window. */
  readonly hardware: boolean;
}

const notch = (x: number, y: number, fxaa = false): Notch => ({ x, y, fxaa });
const cycle = [notch(1, 1), notch(1, 2), notch(2, 2), notch(2, 4), notch(4, 4), notch(1, 1, true)];

export const samplesOf = ({ x, y }: Notch): number => x * y;

/** The game's only switch steps on by one notch, so it must be set to this first. */
export function notchBefore(wanted: Notch): Notch {
  const onlyFxaa = wanted.fxaa && samplesOf(wanted) === 1;
  const index = cycle.findIndex(({ x, y, fxaa }) => x === wanted.x && y === wanted.y && fxaa === onlyFxaa);
  return cycle.at(Math.max(index, 0) - 1) as Notch;
}

/** True supersampling, which replaces FXAA. One sample is none, and leaves the game's FXAA as it is. */
export function supersampled(samples: number, own: Mode): Mode {
  const { x, y } = cycle.find((each) => samplesOf(each) === samples) as Notch;
  return samples === 1 ? { ...own, x, y } : { x, y, fxaa: false, hardware: false };
}

/** FXAA is left out: it needs no targets, and others may switch it. */
export function sameTargets(a: Mode, b: Mode): boolean {
  return a.x === b.x && a.y === b.y && (samplesOf(a) === 1 || a.hardware === b.hardware);
}

export function sceneSize(mode: Mode, window: Size): Size {
  return mode.hardware ? window : { width: window.width * mode.x, height: window.height * mode.y };
}

export function describeMode(mode: Mode): string {
  if (samplesOf(mode) === 1) return mode.fxaa ? "FXAA" : "off";
  return mode.hardware ? `${samplesOf(mode)}x multisampling` : `${mode.x}x${mode.y}`;
}
