import { CommandError } from "@melange/core";
import type { GameFacts } from "../match/recorder.ts";
import type { RecordedInput } from "../portable/records.ts";
import type { Tape } from "./tape.ts";

export interface Whereabouts {
  readonly inLobby: boolean;
  readonly online: boolean;
  readonly inMatch: boolean;
}

/** Why no replay can be armed just now. */
export function placeRefusal({ inLobby, online, inMatch }: Whereabouts): string | undefined {
  if (inLobby) return "A replay cannot be armed in a lobby. Leave it first.";
  if (online) return "A replay cannot be armed while the game is online. Go back to the main menu first.";
  return inMatch ? "A replay cannot be armed during a match. Go back to the main menu first." : undefined;
}

/** Why this game cannot replay that recording. */
export function tapeRefusal(
  { head, seeds, lastTick }: Pick<Tape, "head" | "seeds" | "lastTick">,
  game: GameFacts,
  anyContent: boolean,
): string | undefined {
  if (head.online) return "That is a recording of an online match, and only local matches can be replayed.";
  if (head.exeBuild !== game.exeBuild) {
    return `That was recorded on build ${head.exeBuild} of the game, and this is build ${game.exeBuild}.`;
  }
  if (head.contentHash !== game.contentHash && !anyContent) {
    const [then, now] = [head.contentHash || "none", game.contentHash || "none"];
    return (
      `That was recorded with other content mods (${then}; now ${now}). Switch the same ones on, ` +
      "or set ReplayAnyContent=1 under [Wormsign] in Melange.ini."
    );
  }
  if (seeds.length === 0) return "That recording has no random seeds, so its match cannot be set up again.";
  return lastTick === 0 ? "That recording has no ticks." : undefined;
}

/** Which inputs `ReplaySkip` drops. */
export function parseSkip(
  setting: string,
  nameOf: (id: number) => string | undefined,
): (input: RecordedInput) => boolean {
  if (!setting.trim()) return () => false;
  const [, message, time] = /^\s*([\w.]+)\s*(?:@\s*(\d+))?\s*$/.exec(setting) ?? [];
  if (message === undefined) {
    throw new CommandError("[Wormsign] ReplaySkip must be empty, or a message's id or name, such as Input.Fire@2320.");
  }
  return ({ id, effectTime }) =>
    (id === Number(message) || nameOf(id) === message) && (time === undefined || effectTime === Number(time));
}
