import { join } from "node:path";
import { apiLevel, type Logger, removeIfPossible } from "@melange/core";
import { isObject, timestamp } from "../json-file.ts";
import { KeptFile } from "../kept-file.ts";

/** What the sweep did to one mod. The original Melange also wrote the actions `removed` and `updated`. */
export interface SweepNotice {
  readonly key: string;
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly action: string;
  readonly reason: string;
  readonly melange: string;
  readonly at: string;
  /** Where the mod was put, from the mods folder. */
  readonly folder: string;
  /** The new version of an `updated` mod, or the error of a `failed` move. */
  readonly detail: string;
  /** The line for the player. */
  readonly text: string;
}

type Facts = Omit<SweepNotice, "text">;

export const asideName = ".incompatible";
const members = ["key", "id", "name", "version", "action", "reason", "melange", "at", "folder", "detail"] as const;
const [maxNotices, maxReasonLength] = [50, 300];

function wording({ id, name, version, action, reason, folder, detail }: Facts): string {
  const mod = `${name || id} ${version}`.trim();
  switch (action) {
    case "quarantined":
      return (
        `${mod} was set aside because ${reason}. It waits in the mods folder under ${folder}, and comes back by ` +
        "itself once it can load. Update Melange or the mod, or correct it there."
      );
    case "restored":
      return `${mod} can load now, so it is back among your mods.`;
    case "updated":
      return `${name || id} was updated to ${detail} (${reason}).`;
    case "removed":
      return `${mod} was removed (${reason}). You can install it again from the Store.`;
    default:
      return `${mod} cannot load because ${reason}, and could not be set aside (${detail}). Update or remove it.`;
  }
}

function noticeFrom(record: Record<string, unknown>): SweepNotice {
  const facts = Object.fromEntries(members.map((name) => [name, typeof record[name] === "string" ? record[name] : ""]));
  return { ...(facts as Facts), text: wording(facts as Facts) };
}

/** `notices.json`: what the player has yet to dismiss, oldest first. */
export class SweepNotices {
  readonly file: KeptFile<SweepNotice[]>;
  readonly #path: string;

  constructor(modsFolder: string, log: Logger) {
    this.#path = join(modsFolder, asideName, "notices.json");
    this.file = new KeptFile({
      paths: [this.#path],
      empty: () => [],
      accept: (json) => (Array.isArray(json) ? json.filter(isObject).map(noticeFrom) : undefined),
      consequence: "Notes about mods that were set aside last only until the game closes.",
      log,
    });
  }

  /** Takes the place of earlier notices about the same mods. */
  add(events: readonly Omit<Facts, "key" | "at" | "melange">[]): SweepNotice[] {
    const at = timestamp();
    const seen = new Map<string, number>();
    const added = events.map((event) => {
      const count = (seen.get(event.id) ?? 0) + 1;
      seen.set(event.id, count);
      const key = `${at}-${event.id}${count > 1 ? `-${count}` : ""}`;
      return noticeFrom({ ...event, key, at, melange: apiLevel, reason: event.reason.slice(0, maxReasonLength) });
    });
    this.#replace((notices) => [...notices.filter(({ id }) => !seen.has(id)), ...added].slice(-maxNotices));
    return added;
  }

  /** All of them, without a key. */
  dismiss(key?: string): void {
    this.#replace((notices) => notices.filter((notice) => key !== undefined && notice.key !== key));
    if (this.file.value.length === 0 && !this.file.trouble) removeIfPossible(this.#path);
  }

  #replace(change: (notices: SweepNotice[]) => SweepNotice[]): void {
    this.file.update((notices) => notices.splice(0, notices.length, ...change(notices)));
  }
}
