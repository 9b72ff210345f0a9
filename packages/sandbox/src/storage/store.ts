import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describeError, errorCode, type Logger } from "@melange/core";
import { ApiError, type Data } from "../api/data.ts";
import { asPlainUtf8 } from "../mod-files.ts";
import { membersOf, toJson } from "./json.ts";
import { SavedFile } from "./saved-file.ts";

const maxBytes = 1 << 20;
/** More, for a file that someone has laid out by hand. */
const maxBytesRead = 8 << 20;
const saveDelayMilliseconds = 1000;
/** Antivirus holds a file for a moment. */
const lockWaitMilliseconds = [2, 10, 30];
const [mainName, spareName] = ["storage.json", "storage.unsaved.json"];

interface Entry {
  readonly value: Data;
  /** Its line of the file. */
  readonly text: string;
  readonly bytes: number;
}

function entryFor(key: string, value: Data): Entry {
  const text = `${JSON.stringify(key)}:${toJson(value)}`;
  return { value, text, bytes: Buffer.byteLength(text) + ",\n".length };
}

function readEntries(path: string, attempt = 0): Map<string, Entry> {
  try {
    if (statSync(path).size > maxBytesRead) throw new Error(`it is larger than ${maxBytesRead >> 20} MB`);
    const members = membersOf(asPlainUtf8(readFileSync(path))).filter(([, value]) => value !== null);
    return new Map(members.map(([key, value]) => [key, entryFor(key, value)]));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return new Map();
    const wait = lockWaitMilliseconds[attempt];
    if (wait === undefined || errorCode(error) !== "EBUSY") throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    return readEntries(path, attempt + 1);
  }
}

/** One mod's stored values. A file that cannot be read is never written: a spare file beside it takes its place. */
export class Store {
  readonly #id: string;
  readonly #folder: string;
  readonly #log: Logger;
  #entries = new Map<string, Entry>();
  #file: SavedFile | undefined;
  #bytes = "{\n}\n".length;
  #changes = 0;
  #savedChanges = 0;
  #timer: NodeJS.Timeout | undefined;
  #saving: Promise<void> | undefined;
  #warned = false;

  constructor(id: string, folder: string, log: Logger) {
    this.#id = id;
    this.#folder = folder;
    this.#log = log;
    if (!this.#open(mainName, `new values go to ${spareName} beside it`)) this.#open(spareName, "nothing is saved");
    for (const { bytes } of this.#entries.values()) this.#bytes += bytes;
  }

  /** Nothing is waiting to be written. */
  get isSaved(): boolean {
    return !this.#file || this.#changes === this.#savedChanges;
  }

  get(key: string): Data {
    return this.#entries.get(key)?.value;
  }

  /** In the order of their UTF-8 bytes. */
  keys(): string[] {
    const keys = [...this.#entries.keys()].map((key) => ({ key, bytes: Buffer.from(key) }));
    return keys.sort((a, b) => a.bytes.compare(b.bytes)).map(({ key }) => key);
  }

  set(key: string, value: Data): void {
    const old = this.#entries.get(key);
    const entry = value === undefined || value === null ? undefined : entryFor(key, value);
    if (entry?.text === old?.text) return;
    const growth = (entry?.bytes ?? 0) - (old?.bytes ?? 0);
    if (growth > 0 && this.#bytes + growth > maxBytes) throw new ApiError("storage.json would be larger than 1 MB");
    if (entry) this.#entries.set(key, entry);
    else this.#entries.delete(key);
    this.#bytes += growth;
    this.#changes++;
    this.#saveSoon();
  }

  /** Writes in the background. It never rejects: a failure is logged once and tried again. */
  async save(): Promise<void> {
    while (this.#saving) await this.#saving;
    const [file, changes] = [this.#file, this.#changes];
    if (!file || this.isSaved) return;
    this.#saving = file
      .save(this.#text())
      .then(() => this.#saved(changes))
      .catch((error) => this.#notSaved(file, error))
      .finally(() => {
        this.#saving = undefined;
      });
    await this.#saving;
  }

  /** Writes what is waiting before it returns, for the game's exit. */
  close(): void {
    clearTimeout(this.#timer);
    const file = this.isSaved ? undefined : this.#file;
    this.#file = undefined;
    if (!file) return;
    const spare = new SavedFile(join(this.#folder, spareName));
    for (const target of file.path === spare.path ? [file] : [file, spare]) {
      try {
        target.saveLast(this.#text());
        if (target === spare) this.#warn(`The latest values are in ${spare.path}. To use them, rename it ${mainName}.`);
        return;
      } catch (error) {
        this.#warn(`${target.path} could not be saved (${describeError(error)}).`);
      }
    }
  }

  #open(name: string, meanwhile: string): boolean {
    const path = join(this.#folder, name);
    try {
      this.#entries = readEntries(path);
      this.#file = new SavedFile(path);
      return true;
    } catch (error) {
      const remedy = errorCode(error) ? "Close the program that holds it" : "Repair or delete it";
      this.#warn(
        `${path} cannot be read (${describeError(error).replace(/\s+/g, " ")}). It is left as it is, and ${meanwhile}. ` +
          `${remedy}, then switch the mod off and on.`,
      );
      return false;
    }
  }

  #text(): string {
    return `{\n${Array.from(this.#entries.values(), ({ text }) => text).join(",\n")}\n}\n`;
  }

  #saveSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.save();
    }, saveDelayMilliseconds).unref();
  }

  #saved(changes: number): void {
    this.#savedChanges = changes;
    this.#warned = false;
  }

  #notSaved(file: SavedFile, error: unknown): void {
    if (!this.#file) return;
    this.#saveSoon();
    if (this.#warned) return;
    this.#warned = true;
    this.#warn(
      `${file.path} could not be saved (${describeError(error)}). Melange keeps trying. ` +
        "Check that it is not read-only or open in another program.",
    );
  }

  #warn(message: string): void {
    this.#log.warn(`The saved data of ${this.#id}: ${message}`, { mod: this.#id });
  }
}
