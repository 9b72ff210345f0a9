import { frameLimiter } from "@melange/engine";
import { patchBytes } from "@melange/native";

/** Sets the frame interval until disposed. Throws `HookError` and changes nothing if someone else has set it. */
export function patchLimiter(milliseconds: number): Disposable {
  using patches = new DisposableStack();
  for (const site of Object.values(frameLimiter)) patches.use(patchBytes(site, [milliseconds]));
  return patches.move();
}
