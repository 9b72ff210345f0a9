import type { GlContext } from "@melange/gl";

/** GL has a flag for each kind of error, and a lost context may raise one for ever. */
const mostFlags = 16;

/** Clears GL's errors, and says whether there were any. */
export function takeErrors(gl: GlContext): boolean {
  let taken = 0;
  while (taken < mostFlags && gl.call("glGetError") !== 0) taken++;
  return taken > 0;
}
