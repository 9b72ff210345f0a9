// Which maps may be played in a lobby.
import type { Hold, Lobby } from "@melange/lobby/portable";
import type { ModLevel } from "./registry.ts";

export interface GateNeeds {
  readonly lobby: Pick<Lobby, "content" | "nameOf">;
  /** `[Levels] Online`. */
  readonly allowsOnline: boolean;
  /** The packs that have been switched on or rewritten since the game started. */
  readonly changed: ReadonlySet<string>;
}

const another = "Choose another map";

/** Undefined if everyone can play it. */
export function holdFor(
  { title, source: { pack } }: ModLevel,
  { lobby, allowsOnline, changed }: GateNeeds,
): Hold | undefined {
  if (!pack) return { message: `${title} is a Test level, which only this computer has.`, nextStep: `${another}.` };
  const map = `${title} is a map of ${pack.id} ${pack.version}`;
  if (changed.has(pack.id)) {
    const message = `${map}, which has changed since the game started.`;
    return { message, nextStep: `${another}, or restart the game to play it online.` };
  }
  if (!allowsOnline) {
    const nextStep = `${another}, or set Online=1 under [Levels] in Melange.ini.`;
    return { message: `${map}, and you have switched mods' maps off online.`, nextStep };
  }
  const { agreed, agreement } = lobby.content;
  if (agreed) return undefined;
  const differences = agreement?.differences.map(({ member, why }) => `${lobby.nameOf(member)} ${why}.`) ?? [];
  if (differences.length > 0) {
    const nextStep = `${another}, or ask them to get the same content mods and restart the game.`;
    return { message: `${map}. ${differences.join(" ")}`, nextStep };
  }
  const nextStep = `${another}, or set Enabled=1 and SimOnline=1 under [Handshake] in Melange.ini.`;
  return { message: `${map}, and content mods are off in this lobby.`, nextStep };
}

export const unknownLevelHold = (key: string): Hold => ({
  message: `The chosen map, ${key}, is not in this game.`,
  nextStep: `${another}.`,
});
