import { parseSwitch } from "@melange/core";

export const hiddenValue = "********";

interface Lock {
  readonly reason: string;
  /** The safe value, which can still be set. */
  allows?(value: string): boolean;
}

const isOff = (value: string): boolean => parseSwitch(value) === false;

/** Keys by which a client could get Deep Desert, or files and memory that the player has kept from it. */
const locks = new Map<string, Lock>([
  ["thumper]grantsalt", { reason: "It ties your Deep Desert grants to this install." }],
  ["thumper]autograntdeepdesert", { reason: "It would give Deep Desert to every mod.", allows: isOff }],
  ["thumper]modsdir", { reason: "That folder holds the Deep Desert grants.", allows: (value) => value === "Mods" }],
  ["oasis]webroot", { reason: "It could make Oasis serve any folder.", allows: (value) => value === "" }],
  ["oasis]rawinspect", { reason: "It lets Oasis read the game's memory.", allows: isOff }],
]);

/** The same folding as the file's own, so that no other spelling reaches a locked key. */
export const idOf = (section: string, key: string): string => `${section}]${key}`.toLowerCase();

/** Why the key cannot be given that value from outside the game, if it cannot. */
export function lockOn(section: string, key: string, value: string | undefined): string | undefined {
  const lock = locks.get(idOf(section, key));
  if (!lock || (value !== undefined && lock.allows?.(value))) return undefined;
  return `${lock.reason} Edit Melange.ini itself to change it.`;
}

export const isSecret = (key: string): boolean => key.toLowerCase() === "grantsalt";

/** Also where the key is commented out, or in the wrong section. */
export const withoutSecrets = (text: string): string =>
  text.replace(/^([^=\r\n]*grantsalt\s*=[ \t]*)[^\s;][^\r\n]*/gim, `$1${hiddenValue}`);
