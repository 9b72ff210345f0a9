// What a script's globals and storage held in the last few seconds, so that a desync report can name the variable.

/** `Note` in addons/sim/hash.c. */
export const noteBytes = 64;
const keptTicks = 512;

function textAt(note: Buffer, offset: number): string {
  return note.toString("utf8", offset, note.indexOf(0, offset));
}

function describe(note: Buffer): string {
  const number = note.readFloatLE(8);
  if (note[12] === 1) return String(number !== 0);
  if (note[12] === 3) return String(Number(number.toPrecision(9)));
  return note[12] === 4 ? JSON.stringify(textAt(note, 40)) : `table ${note.toString("hex", 0, 4)}`;
}

function valuesIn(notes: string): Map<string, string> {
  const bytes = Buffer.from(notes, "latin1");
  const values = new Map<string, string>();
  for (let at = 0; at < bytes.length; at += noteBytes) {
    const note = bytes.subarray(at, at + noteBytes);
    values.set(`${note[13] ? "storage" : "global"} ${textAt(note, 16)}`, describe(note));
  }
  return values;
}

export class StateNotes {
  /** By tick, modulo their number. They stay as bytes, since few are ever read. */
  readonly #ticks: number[] = new Array(keptTicks).fill(-1);
  readonly #notes: string[] = new Array(keptTicks).fill("");

  record(tick: number, notes: string): void {
    this.#ticks[tick % keptTicks] = tick;
    this.#notes[tick % keptTicks] = notes;
  }

  /** As `{"<prefix> global counter": "5 -> 6"}`. Undefined for a tick that is no longer kept. */
  changes(tick: number, prefix: string): Record<string, string> | undefined {
    const at = (wanted: number): string | undefined =>
      this.#ticks[wanted % keptTicks] === wanted ? this.#notes[wanted % keptTicks] : undefined;
    const notes = at(tick);
    if (notes === undefined) return undefined;
    const [before, after] = [valuesIn(at(tick - 1) ?? ""), valuesIn(notes)];
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (key) => before.get(key) !== after.get(key),
    );
    const lines = changed
      .sort()
      .map((key) => [`${prefix} ${key}`, `${before.get(key) ?? "nil"} -> ${after.get(key) ?? "nil"}`]);
    return Object.fromEntries(lines);
  }
}
