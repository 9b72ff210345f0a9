import { win32 } from "@melange/native";
import { Modifier } from "./portable/keys.ts";
import type { Desktop } from "./portable/message-filter.ts";

const getKeyState = win32<[number], number>("user32", "int16_t __stdcall GetKeyState(int)");
const setCapture = win32<[number], number>("user32", "uintptr_t __stdcall SetCapture(uintptr_t)");
const releaseCapture = win32<[], number>("user32", "int __stdcall ReleaseCapture()");
const getKeyboardLayout = win32<[number], number>("user32", "uintptr_t __stdcall GetKeyboardLayout(uint32_t)");
const getLocaleInfo = win32<[number, number, Uint32Array, number], number>(
  "kernel32",
  "int __stdcall GetLocaleInfoW(uint32_t, uint32_t, void*, int)",
);
const isLeadByte = win32<[number, number], number>("kernel32", "int __stdcall IsDBCSLeadByteEx(uint32_t, uint8_t)");
const multiByteToWide = win32<[number, number, Buffer, number, Buffer, number], number>(
  "kernel32",
  "int __stdcall MultiByteToWideChar(uint32_t, uint32_t, void*, int, void*, int)",
);

const [VK_SHIFT, VK_CONTROL, VK_MENU] = [0x10, 0x11, 0x12];
const LOCALE_IDEFAULTANSICODEPAGE_AS_NUMBER = 0x2000_1004;

/** An ANSI window gets characters in the code page of the keyboard layout, which need not be the system's. */
function keyboardCodePage(): number {
  const page = new Uint32Array(new ArrayBuffer(4));
  getLocaleInfo(getKeyboardLayout(0) & 0xffff, LOCALE_IDEFAULTANSICODEPAGE_AS_NUMBER, page, 2);
  return page[0] as number;
}

/** What Windows knows of the input to one window. */
export function desktopOf(window: number, unicode: boolean): Desktop {
  let lead: number | undefined;
  const held = (key: number, modifier: number): number => (getKeyState(key) < 0 ? modifier : 0);
  return {
    modifiers: () => held(VK_CONTROL, Modifier.ctrl) | held(VK_SHIFT, Modifier.shift) | held(VK_MENU, Modifier.alt),
    holdMouse: (on) => (on ? setCapture(window) : releaseCapture()),
    textOf(character): string {
      if (unicode) return String.fromCharCode(character);
      const page = keyboardCodePage();
      const bytes = Buffer.from(lead === undefined ? [character] : [lead, character]);
      lead = lead === undefined && isLeadByte(page, character & 0xff) ? character : undefined;
      if (lead !== undefined) return "";
      const wide = Buffer.alloc(4);
      return wide.toString("utf16le", 0, 2 * multiByteToWide(page, 0, bytes, bytes.length, wide, 2));
    },
  };
}
