import { encodeEnding, type IndexEntry, jsonTypes, magic, packChunk, payloadOf } from "./container.ts";
import type { Recording } from "./recording.ts";

/** The log export's. */
export interface Redactor {
  text(text: string): string;
}

/** Redacts the strings and leaves the keys, so that a user who is called "level" gets JSON that still reads. */
export function redactedJson(value: unknown, redactor: Redactor, indent?: number): string {
  return JSON.stringify(value, (_, member) => (typeof member === "string" ? redactor.text(member) : member), indent);
}

/** A copy without names and SteamIDs in its JSON chunks. That of a cut recording has no index either. */
export function redactedCopy(recording: Recording, redactor: Redactor): Buffer {
  const parts = [magic];
  const index: IndexEntry[] = [];
  let offset = magic.length;
  recording.chunks.forEach((chunk, position) => {
    const { type } = chunk;
    const encoded = (jsonTypes as readonly string[]).includes(type)
      ? packChunk(type, Buffer.from(redactedJson(JSON.parse(payloadOf(chunk).toString()), redactor)))
      : chunk.encoded;
    index.push({ firstTick: 0, lastTick: 0, ...recording.index?.[position], type, offset });
    parts.push(encoded);
    offset += encoded.length;
  });
  return Buffer.concat(recording.complete ? [...parts, encodeEnding(index, offset)] : parts);
}
