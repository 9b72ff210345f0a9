/** What a member's `mlg` says. A member without one does not have Melange. */
export interface Presence {
  readonly version: string;
  /** The first 16 digits of their content mods' hash, if they have any. */
  readonly contentHash: string | undefined;
  readonly contentMods: number;
}

export const presenceKey = "mlg";

export function formatPresence({ version, contentHash, contentMods }: Presence): string {
  return ["1", version, contentHash ?? "v", contentMods].join(";");
}

export function parsePresence(text = ""): Presence | undefined {
  const [, version, contentHash, count] = /^1;([\w.+-]{1,32});(?:v|([\da-f]{16}));(\d{1,9})$/.exec(text) ?? [];
  return version === undefined ? undefined : { version, contentHash, contentMods: Number(count) };
}
