import type { ModMessage } from "@melange/lobby/portable";

export interface MessageRequest {
  readonly mod: string;
  readonly name: string;
}

const maxNameLength = 127;
const areaOf = (name: string): string => name.split(".", 1)[0] as string;

/**
 * Registers in the order given, on which the ids depend. `register` gives the id, or nothing if the game refuses.
 * Each skipped name gets a sentence.
 */
export function registerModMessages(
  requests: readonly MessageRequest[],
  gameNames: readonly string[],
  limit: number,
  register: (name: string) => number | undefined,
): { messages: ModMessage[]; skipped: string[] } {
  const gameAreas = new Set(gameNames.map(areaOf));
  const owners = new Map<string, string>();
  const messages: ModMessage[] = [];
  const skipped: string[] = [];

  function obstacle(name: string): string | undefined {
    if (owners.has(name)) return `${owners.get(name)} has already added it`;
    if (name.length > maxNameLength) return `it is longer than ${maxNameLength} characters`;
    if (gameAreas.has(areaOf(name))) return `names that start with "${areaOf(name)}." are the game's own`;
    if (messages.length >= limit) return `mods may add ${limit} in all ([Thumper] MaxModMessages). Switch a mod off`;
    return undefined;
  }

  for (const { mod, name } of requests) {
    const reason = obstacle(name);
    const id = reason ? undefined : register(name);
    if (id === undefined) {
      skipped.push(`The message ${name} of ${mod} was left out, because ${reason ?? "the game has no room for it"}.`);
      continue;
    }
    owners.set(name, mod);
    messages.push({ name, id });
  }
  return { messages, skipped };
}
