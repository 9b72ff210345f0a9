import { expect, test } from "vitest";
import { describeChord, parseChord } from "./chord.ts";
import { hotkeySetting } from "./hotkey-setting.ts";
import { modifierOf } from "./keys.ts";

test.each([
  ["GRAVE", 0x29, 0],
  ["`", 0x29, 0],
  ["0x29", 0x29, 0],
  [" shift + grave ", 0x29, 2],
  ["Control+SHIFT+f11", 0x57, 3],
  ["Alt+RETURN", 0x1c, 4],
  ["Alt+Enter", 0x1c, 4],
  ["Ctrl+O", 0x18, 1],
  ["Ctrl+DELETE", 0xd3, 1],
  ["Ctrl+DECIMAL", 0x53, 1],
  ["F10", 0x44, 0],
])("%j is read", (text, key, modifiers) => {
  expect(parseChord(text)).toEqual({ key, modifiers });
});

test.each([
  ["", "must end with a key"],
  ["Ctrl+", "must end with a key"],
  ["Ctrl+Shift", "must end with a key"],
  ["Ctrl+LSHIFT", "other than Ctrl"],
  ["Win+H", '"Win" is not Ctrl, Shift or Alt'],
  ["Ctrl+Banana", 'no key is called "Banana"'],
  ["Ctrl+constructor", "no key is called"],
  ["0x00", "no key is called"],
  ["0x100", "no key is called"],
])("%j is refused with its cause", (text, cause) => {
  expect(() => parseChord(text)).toThrow(cause);
});

test("every chord is described in words that read back as it", () => {
  for (let key = 1; key < 256; key++) {
    for (let modifiers = 0; modifiers < 8 && !modifierOf(key); modifiers++) {
      expect(parseChord(describeChord({ key, modifiers }))).toEqual({ key, modifiers });
    }
  }
});

test("a hotkey setting takes keys or none, and nothing else", () => {
  const { parse } = hotkeySetting("F5", "");
  expect(["ctrl+shift+f9", " None ", "", "Ctrl+"].map(parse)).toEqual(["Ctrl+Shift+F9", "", "", undefined]);
});
