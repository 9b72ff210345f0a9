import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import { codeFrame } from "@melange/sandbox";

const record = /^\S+ (\d\d:\d\d:\d\d)\S* (\w+) \[([^\]]+)\] (.*?)(?: (\{".*\}))?$/;

/** Picks one mod's records out of `Melange.log`, which is there even while the game stands at a breakpoint. */
export class ModLog {
  readonly #path: string;
  readonly #mod: { readonly id: string; readonly dir: string };
  readonly #decoder = new TextDecoder();
  #offset = 0;
  #rest = "";
  /** Whether the record that an indented line continues was the mod's. */
  #continues = false;

  constructor(path: string, mod: { readonly id: string; readonly dir: string }) {
    this.#path = path;
    this.#mod = mod;
  }

  /** What has been written since the last time, ready to print. */
  readNew(): string[] {
    if (!existsSync(this.#path)) return [];
    const file = openSync(this.#path, "r");
    try {
      const bytes = Buffer.alloc(Math.max(fstatSync(file).size - this.#offset, 0));
      this.#offset += readSync(file, bytes, 0, bytes.length, this.#offset);
      const lines = (this.#rest + this.#decoder.decode(bytes, { stream: true })).split(/\r?\n/);
      this.#rest = lines.pop() ?? "";
      return lines.flatMap((line) => this.#format(line) ?? []);
    } finally {
      closeSync(file);
    }
  }

  #format(line: string): string | undefined {
    if (line.startsWith("    |")) return this.#continues ? `  ${line.slice(5)}` : undefined;
    const [, time, level = "", category, message = "", data = ""] = record.exec(line) ?? [];
    const isOurs = new RegExp(`"(mod|id)":"${this.#mod.id}["/]`).test(data);
    this.#continues = isOurs || level === "FATAL" || message.startsWith("==== MELANGE FAULT");
    if (!this.#continues) return undefined;
    const text = `${time} ${level.toLowerCase().padEnd(5)} ${message.replaceAll("\\n", "\n")}`;
    const frame = level === "ERROR" && category !== "mod" && codeFrame(this.#mod.dir, message, 2);
    return frame ? `${text}\n${frame}` : text;
  }
}
