import { checkSite, HookError, memory, nativeCaller, nativeFunction, win32 } from "@melange/native";
import { asMouse, deviceManagerGlobal, getDevice, MouseDevice, mouseDeviceSites } from "./bindings/index.ts";
import { methodOf } from "./state/index.ts";

const getCursorPos = win32<[Int32Array], number>("user32", "int __stdcall GetCursorPos(void *)");
const screenToClient = win32<[number, Int32Array], number>("user32", "int __stdcall ScreenToClient(uintptr_t, void *)");

const mouseKind = 1;

/**
 * Tells the game where the cursor is, as it does itself on gaining the focus, so that the next move is no jump.
 * It does nothing if another plugin has changed the mouse's code.
 */
export function resyncMouse(window: number): void {
  const manager = memory.u32(deviceManagerGlobal);
  if (manager === 0 || window === 0) return;
  try {
    for (const site of Object.values(mouseDeviceSites)) checkSite(site);
  } catch (error) {
    if (error instanceof HookError) return;
    throw error;
  }
  const device = nativeCaller(getDevice)(methodOf(memory, manager, getDevice.offset), manager, mouseKind);
  const mouse = MouseDevice.tryAt(memory, nativeFunction(asMouse)(device));
  const cursor = new Int32Array(2);
  if (!mouse || !getCursorPos(cursor) || !screenToClient(window, cursor)) return;
  [mouse.lastX = 0, mouse.lastY = 0] = cursor;
}
