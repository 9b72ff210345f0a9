import { win32 } from "@melange/native";
import type { Size } from "./portable/index.ts";

const windowFromDC = win32<[number], number>("user32", "uintptr_t __stdcall WindowFromDC(uintptr_t)");
const getClientRect = win32<[number, Int32Array], number>("user32", "int __stdcall GetClientRect(uintptr_t, void*)");

let rectangle: Int32Array | undefined;

/** The pixels inside the window that a device context draws to. Zero if it is minimised or gone. */
export function windowSize(deviceContext: number): Size {
  rectangle ??= new Int32Array(new ArrayBuffer(16));
  if (!getClientRect(windowFromDC(deviceContext), rectangle)) rectangle.fill(0);
  return { width: rectangle[2] as number, height: rectangle[3] as number };
}
