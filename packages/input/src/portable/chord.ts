import { keyCode, keyName, Modifier, modifierOf } from "./keys.ts";

/** One key, and exactly the modifiers that must be held with it. */
export interface Chord {
  readonly key: number;
  /** `Modifier` bits. */
  readonly modifiers: number;
}

/** Text that is no key combination. The message says what is wrong with it. */
export class ChordError extends Error {}

const modifierNames = new Map([
  ["ctrl", Modifier.ctrl],
  ["control", Modifier.ctrl],
  ["shift", Modifier.shift],
  ["alt", Modifier.alt],
]);

/** Reads text such as "Ctrl+Shift+F10". */
export function parseChord(text: string): Chord {
  const refuse = (why: string): never => {
    throw new ChordError(`"${text}" is not a hotkey: ${why}. Write one like "Ctrl+Shift+H".`);
  };
  const parts = text.split("+").map((part) => part.trim());
  const last = parts.pop() ?? "";
  let modifiers = 0;
  for (const part of parts) {
    modifiers |= modifierNames.get(part.toLowerCase()) ?? refuse(`"${part}" is not Ctrl, Shift or Alt`);
  }
  if (last === "" || modifierNames.has(last.toLowerCase())) refuse("it must end with a key");
  const key = keyCode(last) ?? refuse(`no key is called "${last}"`);
  if (modifierOf(key)) refuse("it must end with a key other than Ctrl, Shift or Alt");
  return { key, modifiers };
}

const keycaps: Record<string, string> = {
  GRAVE: "`",
  RETURN: "Enter",
  ESCAPE: "Esc",
  BACK: "Backspace",
  PRIOR: "PageUp",
  NEXT: "PageDown",
};

/** For a menu or a message. `parseChord` reads it back. */
export function describeChord({ key, modifiers }: Chord): string {
  const name = keyName(key);
  const cap = name ? (keycaps[name] ?? name.charAt(0) + name.slice(1).toLowerCase()) : `0x${key.toString(16)}`;
  const held = (modifier: number, word: string): string => (modifiers & modifier ? `${word}+` : "");
  return held(Modifier.ctrl, "Ctrl") + held(Modifier.shift, "Shift") + held(Modifier.alt, "Alt") + cap;
}
