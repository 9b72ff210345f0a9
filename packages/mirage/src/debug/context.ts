import { Unavailable } from "@melange/core";
import { findInDriver, GlContext, wgl } from "@melange/gl";
import { addressOf, nativeCaller, pointer } from "@melange/native";
import { loadRegistry } from "../capture/registry.ts";
import { enumValue } from "../capture/registry-format.ts";
import { type Severity, severities } from "./messages.ts";

export interface DebugOptions {
  readonly callback: number;
  readonly synchronous: boolean;
  readonly lowest: Severity;
}

export interface DebugContext {
  /** To be given to the game. */
  readonly handle: number;
  readonly isDebug: boolean;
  readonly listening: boolean;
}

// From WGL_ARB_create_context: the compatibility profile with the debug flag, in the driver's default version.
const [profileMask, compatibility, flags, debug] = [0x9126, 2, 0x2094, 1] as const;
const attributes = Int32Array.of(profileMask, compatibility, flags, debug, 0);

/** Needs a current context. Gives 0 if the driver will not. */
function createDebugContext(device: number): number {
  const create = nativeCaller({ convention: "stdcall", params: [pointer, pointer, pointer], returns: pointer });
  try {
    return create(findInDriver("wglCreateContextAttribsARB"), device, 0, addressOf(attributes));
  } catch (error) {
    if (error instanceof Unavailable) return 0;
    throw error;
  }
}

/** Says whether the current context has debug output. */
function listen({ callback, synchronous, lowest }: DebugOptions): boolean {
  const gl = new GlContext();
  const isCore = gl.has(4.3, "GL_KHR_debug");
  if (!isCore && !gl.hasExtension("GL_ARB_debug_output")) return false;
  const registry = loadRegistry();
  const suffix = isCore ? "" : "ARB";
  const any = enumValue(registry, "DONT_CARE");
  gl.call(`glDebugMessageCallback${suffix}`, callback, 0);
  for (const [rank, severity] of severities.entries()) {
    if (severity === "notification" && !isCore) continue;
    const value = enumValue(registry, `DEBUG_SEVERITY_${severity.toUpperCase()}`);
    gl.call(`glDebugMessageControl${suffix}`, any, any, value, 0, 0, rank >= severities.indexOf(lowest) ? 1 : 0);
  }
  if (isCore) gl.call("glEnable", enumValue(registry, "DEBUG_OUTPUT"));
  if (synchronous) gl.call("glEnable", enumValue(registry, "DEBUG_OUTPUT_SYNCHRONOUS"));
  return true;
}

/** Trades a context that was just made for a debug one. If anything fails, the plain one is still good. */
export function tradeForDebug(device: number, plain: number, options: DebugOptions): DebugContext {
  const before = [wgl("wglGetCurrentDC"), wgl("wglGetCurrentContext")];
  let [made, handle] = [0, plain];
  try {
    if (!wgl("wglMakeCurrent", device, plain)) return { handle, isDebug: false, listening: false };
    made = createDebugContext(device);
    const isDebug = made !== 0 && wgl("wglMakeCurrent", device, made) !== 0;
    // A failed switch leaves no context current.
    const listening = (isDebug || wgl("wglMakeCurrent", device, plain) !== 0) && listen(options);
    if (isDebug) handle = made;
    return { handle, isDebug, listening };
  } finally {
    wgl("wglMakeCurrent", ...before);
    if (made !== 0) wgl("wglDeleteContext", handle === made ? plain : made);
  }
}
