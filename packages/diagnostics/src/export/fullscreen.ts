import { win32 } from "@melange/native";

const windowFromDC = win32<[number], number>("user32", "uintptr_t __stdcall WindowFromDC(uintptr_t)");
const getWindowRect = win32<[number, Int32Array], number>("user32", "int __stdcall GetWindowRect(uintptr_t, void *)");
const getStyle = win32<[number, number], number>("user32", "uint32_t __stdcall GetWindowLongW(uintptr_t, int)");
const monitorOf = win32<[number, number], number>("user32", "uintptr_t __stdcall MonitorFromWindow(uintptr_t, int)");
const monitorInfo = win32<[number, Int32Array], number>("user32", "int __stdcall GetMonitorInfoW(uintptr_t, void *)");

const styleIndex = -16;
const caption = 0xc0_0000;
const nearestMonitor = 2;

/** Whether the window that a device context draws to covers its monitor, with no title bar. */
export function isFullscreen(deviceContext: number): boolean {
  const window = windowFromDC(deviceContext);
  // RECT, and MONITORINFO with its own RECT from word 1.
  const [own, monitor] = [new Int32Array(4), new Int32Array(10)];
  monitor[0] = monitor.byteLength;
  if (!getWindowRect(window, own) || !monitorInfo(monitorOf(window, nearestMonitor), monitor)) return false;
  const [left = 0, top = 0, right = 0, bottom = 0] = own.map((edge, index) => edge - (monitor[index + 1] as number));
  return (getStyle(window, styleIndex) & caption) !== caption && left <= 0 && top <= 0 && right >= 0 && bottom >= 0;
}
