/** What a member's `mlg.gid` says of their game. Each hash is the first 16 digits of a SHA-256. */
export interface Fingerprint {
  readonly exe: string;
  readonly data: string;
  readonly flags: number;
}

export const fingerprintKey = "mlg.gid";
export const fingerprintFlags = { hasData2: 1, fileCheckOff: 2 } as const;

export function formatFingerprint({ exe, data, flags }: Fingerprint): string {
  return ["1", exe, data, flags].join(";");
}

export function parseFingerprint(text = ""): Fingerprint | undefined {
  const [, exe, data, flags] = /^1;([\da-f]{16});([\da-f]{16});(\d{1,9})$/.exec(text) ?? [];
  return exe && data ? { exe, data, flags: Number(flags) } : undefined;
}

/** Flags that we do not know are not compared. */
export function differences(ours: Fingerprint, theirs: Fingerprint): string[] {
  const { hasData2, fileCheckOff } = fingerprintFlags;
  const differing = ours.flags ^ theirs.flags;
  const found: string[] = [];
  if (ours.exe !== theirs.exe) found.push("different game build");
  if (ours.data !== theirs.data || differing & hasData2) found.push("different game data files");
  if (differing & fileCheckOff) found.push(`${ours.flags & fileCheckOff ? "your" : "their"} game's CRC check is off`);
  return found;
}
