// What Controls and MouseFix ask of Windows.
import { win32 } from "@melange/native";

const user32 = <Args extends unknown[]>(declaration: string): ((...args: Args) => number) =>
  win32<Args, number>("user32", declaration);

const registerRawInputDevices = user32<[Uint32Array, number, number]>(
  "int __stdcall RegisterRawInputDevices(void *, uint32_t, uint32_t)",
);
const getRawInputData = user32<[number, number, Int32Array, Uint32Array, number]>(
  "int __stdcall GetRawInputData(uintptr_t, uint32_t, void *, void *, uint32_t)",
);
const getForegroundWindow = user32<[]>("uintptr_t __stdcall GetForegroundWindow()");
const getWindowThreadProcessId = user32<[number, Uint32Array]>(
  "uint32_t __stdcall GetWindowThreadProcessId(uintptr_t, void *)",
);
const getClientRect = user32<[number, Int32Array]>("int __stdcall GetClientRect(uintptr_t, void *)");
const mapWindowPoints = user32<[number, number, Int32Array, number]>(
  "int __stdcall MapWindowPoints(uintptr_t, uintptr_t, void *, uint32_t)",
);
const clipCursor = user32<[Int32Array | null]>("int __stdcall ClipCursor(void *)");

/** `RAWINPUTDEVICE` starts with the usage page and the usage, 16 bits each. */
const genericMouse = 1 | (2 << 16);
const [ridInput, rawHeaderBytes, typeMouse, moveAbsolute] = [0x1000_0003, 16, 0, 1];

/** A 32-bit `RAWINPUT` that holds a `RAWMOUSE`, by dword. */
const raw = new Int32Array(10);
const [TYPE, FLAGS, LAST_X, LAST_Y] = [0, 4, 7, 8] as const;
const word = new Uint32Array(1);
const rectangle = new Int32Array(4);

export function registerRawMouse(window: number): boolean {
  return registerRawInputDevices(Uint32Array.of(genericMouse, 0, window), 1, 12) !== 0;
}

/** Passes on the counts of a `WM_INPUT`, if it is a mouse's relative motion that was meant for the window in front. */
export function readRawMotion(wParam: number, lParam: number, take: (x: number, y: number) => void): void {
  word[0] = raw.byteLength;
  if ((wParam & 0xff) !== 0 || getRawInputData(lParam >>> 0, ridInput, raw, word, rawHeaderBytes) <= 0) return;
  if (raw[TYPE] === typeMouse && ((raw[FLAGS] as number) & moveAbsolute) === 0) {
    take(raw[LAST_X] as number, raw[LAST_Y] as number);
  }
}

export function isGameInFront(): boolean {
  return getWindowThreadProcessId(getForegroundWindow(), word) !== 0 && word[0] === process.pid;
}

export function isInFront(window: number): boolean {
  return window !== 0 && getForegroundWindow() === window;
}

export function confineCursor(window: number): void {
  if (!getClientRect(window, rectangle)) return;
  mapWindowPoints(window, 0, rectangle, 2);
  clipCursor(rectangle);
}

export function freeCursor(): void {
  clipCursor(null);
}
