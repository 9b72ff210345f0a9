export { type Chord, ChordError, describeChord, parseChord } from "./chord.ts";
export { hotkeySetting } from "./hotkey-setting.ts";
export { Hotkeys } from "./hotkeys.ts";
export { Input, type InputEvent } from "./input.ts";
export { keyCode, keyName, Modifier, modifierOf } from "./keys.ts";
export { Pad, PadButton } from "./pad.ts";
