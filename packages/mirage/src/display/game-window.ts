import { findExport, i32, nativeCaller, pointer, u32, win32 } from "@melange/native";
import type { Look, Rect } from "./placement.ts";

const user32 = <Args extends unknown[]>(declaration: string): ((...args: Args) => number) =>
  win32<Args, number>("user32", declaration);

const windowFromDC = user32<[number]>("uintptr_t __stdcall WindowFromDC(uintptr_t)");
const isIconic = user32<[number]>("int __stdcall IsIconic(uintptr_t)");
const getLong = user32<[number, number]>("uint32_t __stdcall GetWindowLongW(uintptr_t, int)");
const getWindowRect = user32<[number, Int32Array]>("int __stdcall GetWindowRect(uintptr_t, void *)");
const monitorFromRect = user32<[Int32Array, number]>("uintptr_t __stdcall MonitorFromRect(void *, uint32_t)");
const getMonitorInfo = user32<[number, Int32Array]>("int __stdcall GetMonitorInfoW(uintptr_t, void *)");
const getForegroundWindow = user32<[]>("uintptr_t __stdcall GetForegroundWindow()");
const getCursorPos = user32<[Int32Array]>("int __stdcall GetCursorPos(void *)");
const setCursorPos = user32<[number, number]>("int __stdcall SetCursorPos(int, int)");

// These two send messages to the game's window procedure, which must run on the game's own stack.
const setLong = { convention: "stdcall", params: [pointer, i32, u32], returns: u32 } as const;
const setPos = { convention: "stdcall", params: [pointer, pointer, i32, i32, i32, i32, u32], returns: i32 } as const;
const inUser32 = (name: string): number => findExport("user32.dll", name) as number;

const [GWL_STYLE, GWL_EXSTYLE, HWND_TOP, MONITOR_DEFAULTTONEAREST] = [-16, -20, 0, 2];
const [SWP_NOACTIVATE, SWP_FRAMECHANGED, SWP_NOOWNERZORDER] = [0x10, 0x20, 0x200];

function rectOf([left = 0, top = 0, right = 0, bottom = 0]: Int32Array): Rect {
  return { left, top, width: right - left, height: bottom - top };
}

/** The monitor that has most of a rectangle, or else the nearest. `work` leaves out the taskbar. */
export function monitorOf({ left, top, width, height }: Rect): { whole: Rect; work: Rect } {
  const info = new Int32Array(10);
  info[0] = info.byteLength;
  getMonitorInfo(monitorFromRect(Int32Array.of(left, top, left + width, top + height), MONITOR_DEFAULTTONEAREST), info);
  return { whole: rectOf(info.subarray(1)), work: rectOf(info.subarray(5)) };
}

export class GameWindow {
  /** 0 before the first frame. */
  readonly handle: number;

  constructor(deviceContext: number) {
    this.handle = windowFromDC(deviceContext);
  }

  get minimised(): boolean {
    return isIconic(this.handle) !== 0;
  }

  get look(): Look {
    const edges = new Int32Array(4);
    getWindowRect(this.handle, edges);
    const [style, extendedStyle] = [getLong(this.handle, GWL_STYLE), getLong(this.handle, GWL_EXSTYLE)];
    return { style, extendedStyle, rect: rectOf(edges) };
  }

  /** It stays an ordinary window, never topmost, so Alt+Tab works. */
  restyle({ style, extendedStyle, rect }: Look): void {
    const [set, setter] = [nativeCaller(setLong), inUser32("SetWindowLongW")];
    set(setter, this.handle, GWL_STYLE, style);
    set(setter, this.handle, GWL_EXSTYLE, extendedStyle);
    const flags = SWP_FRAMECHANGED | SWP_NOOWNERZORDER | SWP_NOACTIVATE;
    const { left, top, width, height } = rect;
    nativeCaller(setPos)(inUser32("SetWindowPos"), this.handle, HWND_TOP, left, top, width, height, flags);
    this.#keepCursorWithin(rect);
  }

  /** The cursor is hidden, and a click beside a window that has just shrunk would go to another program. */
  #keepCursorWithin({ left, top, width, height }: Rect): void {
    const cursor = new Int32Array(2);
    if (getForegroundWindow() !== this.handle || !getCursorPos(cursor)) return;
    const [x = 0, y = 0] = cursor;
    if (x < left || y < top || x >= left + width || y >= top + height) {
      setCursorPos(left + (width >> 1), top + (height >> 1));
    }
  }
}
