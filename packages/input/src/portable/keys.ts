/** Runs of DirectInput scan codes, by the code of the first: the `DIK_` names of dinput.h without their prefix. */
const runs: Record<number, string> = {
  1:
    "ESCAPE 1 2 3 4 5 6 7 8 9 0 MINUS EQUALS BACK TAB Q W E R T Y U I O P LBRACKET RBRACKET RETURN LCONTROL " +
    "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE LSHIFT BACKSLASH Z X C V B N M COMMA PERIOD SLASH RSHIFT MULTIPLY " +
    "LMENU SPACE CAPITAL F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NUMLOCK SCROLL NUMPAD7 NUMPAD8 NUMPAD9 SUBTRACT " +
    "NUMPAD4 NUMPAD5 NUMPAD6 ADD NUMPAD1 NUMPAD2 NUMPAD3 NUMPAD0 DECIMAL",
  86: "OEM_102 F11 F12",
  100: "F13 F14 F15",
  156: "NUMPADENTER RCONTROL",
  181: "DIVIDE",
  183: "SYSRQ RMENU",
  197: "PAUSE",
  199: "HOME UP PRIOR",
  203: "LEFT",
  205: "RIGHT",
  207: "END DOWN NEXT INSERT DELETE",
  219: "LWIN RWIN APPS",
};

/** What keycaps say, and dinput.h's own second names. */
const aliases: Record<string, string> = {
  "`": "GRAVE",
  ESC: "ESCAPE",
  ENTER: "RETURN",
  BACKSPACE: "BACK",
  CAPSLOCK: "CAPITAL",
  LALT: "LMENU",
  RALT: "RMENU",
  PGUP: "PRIOR",
  PAGEUP: "PRIOR",
  PGDN: "NEXT",
  PAGEDOWN: "NEXT",
};

const names = new Map(
  Object.entries(runs).flatMap(([first, run]) => run.split(" ").map((name, index) => [Number(first) + index, name])),
);
const codes = new Map([...names].map(([code, name]) => [name, code]));

/** The DirectInput name of a scan code, such as "LCONTROL". */
export function keyName(code: number): string | undefined {
  return names.get(code);
}

/** The scan code for a name in any letter case, or for a code written "0x29". */
export function keyCode(name: string): number | undefined {
  const upper = name.toUpperCase();
  if (/^0X[0-9A-F]{1,2}$/.test(upper)) return Number(upper) || undefined;
  return codes.get(aliases[upper] ?? upper);
}

export const Modifier = { ctrl: 1, shift: 2, alt: 4 } as const;

/** The `Modifier` that a key is, or 0. */
export function modifierOf(code: number): number {
  if (code === 0x1d || code === 0x9d) return Modifier.ctrl;
  if (code === 0x2a || code === 0x36) return Modifier.shift;
  return code === 0x38 || code === 0xb8 ? Modifier.alt : 0;
}

/** The keys of the main block that type something, on any layout. */
export function typesCharacter(code: number): boolean {
  const rows = (code >= 0x02 && code <= 0x0d) || (code >= 0x10 && code <= 0x1b) || (code >= 0x1e && code <= 0x29);
  return rows || (code >= 0x2b && code <= 0x35) || code === 0x39 || code === 0x56;
}
