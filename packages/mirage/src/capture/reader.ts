import { strFromU8, type UnzipFileFilter, unzipSync } from "fflate";
import {
  type CapturedCall,
  type CapturedEvent,
  type CapturedProgram,
  type CapturedState,
  type CapturedTexture,
  captureHeader,
  type Manifest,
} from "./format.ts";

/** A file is not a capture that can be read. The message is for the user. */
export class CaptureError extends Error {}

/** Eight full frames of calls take about half of this. */
const maxEntryBytes = 500 * 2 ** 20;

/** A `.mcap` file, in Node or a browser. Each entry is unpacked when it is asked for. Throws `CaptureError`. */
export class CaptureReader {
  readonly manifest: Manifest;
  readonly #zip: Uint8Array;
  readonly #sizes = new Map<string, number>();

  constructor(zip: Uint8Array) {
    this.#zip = zip;
    this.#unzip(({ name, originalSize }) => {
      this.#sizes.set(name, originalSize);
      return false;
    });
    const manifest = this.#json<Manifest & { format?: unknown; version?: unknown }>("manifest.json");
    if (manifest.format !== captureHeader.format) throw new CaptureError("This zip is not a Melange capture.");
    if (manifest.version !== captureHeader.version) {
      throw new CaptureError(`This capture has version ${manifest.version}. Update Melange to open it.`);
    }
    this.manifest = manifest;
  }

  has(entry: string): boolean {
    return this.#sizes.has(entry);
  }

  /** Such as `frame.png`, or a texture's `file`. */
  bytes(entry: string): Uint8Array {
    const size = this.#sizes.get(entry);
    if (size === undefined) throw new CaptureError(`The capture has no ${entry}.`);
    if (size > maxEntryBytes) throw new CaptureError(`${entry} is over ${maxEntryBytes / 2 ** 20} MB.`);
    return this.#unzip(({ name }) => name === entry)[entry] as Uint8Array;
  }

  /** Such as a program's `asm`. */
  text(entry: string): string {
    return strFromU8(this.bytes(entry));
  }

  calls(): CapturedCall[] {
    return this.#lines("calls.jsonl");
  }

  events(): CapturedEvent[] {
    return this.#lines("events.jsonl");
  }

  state(which: "begin" | "end"): CapturedState {
    return this.#json(`state/${which}.json`);
  }

  /** Empty if the capture was made without them. */
  programs(): CapturedProgram[] {
    return this.#index("programs");
  }

  /** Likewise. */
  textures(): CapturedTexture[] {
    return this.#index("textures");
  }

  #index<Item>(folder: string): Item[] {
    const entry = `${folder}/index.json`;
    return (this.has(entry) && this.#json<Record<string, Item[]>>(entry)[folder]) || [];
  }

  #json<Content>(entry: string): Content {
    return parseObject(this.text(entry), entry);
  }

  #lines<Line>(entry: string): Line[] {
    return this.text(entry)
      .split("\n")
      .flatMap((line, index) => (line.trim() ? parseObject<Line>(line, `Line ${index + 1} of ${entry}`) : []));
  }

  #unzip(filter: UnzipFileFilter): Record<string, Uint8Array> {
    try {
      return unzipSync(this.#zip, { filter });
    } catch (error) {
      throw new CaptureError(`This is not a capture, or it is damaged (${(error as Error).message}).`);
    }
  }
}

function parseObject<Content>(text: string, place: string): Content {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === "object" && value !== null) return value as Content;
  } catch {
    // Reported below.
  }
  throw new CaptureError(`${place} is damaged: it is not a JSON object.`);
}
