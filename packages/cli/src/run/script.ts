import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { errorCode } from "@melange/core";
import { Failure } from "../failure.ts";

/** Opens the script before the game starts, so that a wrong name costs no time. */
export function openScript(name: string): Readable {
  if (name === "-") return process.stdin;
  try {
    return Readable.from([readFileSync(name)]);
  } catch (error) {
    throw new Failure(`The script ${resolve(name)} cannot be read (${errorCode(error)}).`);
  }
}

/** The verbs of a script as they arrive. Once `ended` resolves, it stops waiting for more. */
export async function* verbLines(script: Readable, ended?: Promise<unknown>): AsyncGenerator<string> {
  const lines = createInterface({ input: script, crlfDelay: Number.POSITIVE_INFINITY });
  void ended?.then(() => lines.close());
  try {
    for await (const raw of lines) {
      if (raw.includes("\0")) throw new Failure("The script is UTF-16, or not text. Save it as UTF-8.");
      // Trimming takes a byte order mark away too.
      const line = raw.trim();
      if (line && !line.startsWith("#")) yield line;
    }
  } finally {
    script.destroy();
  }
}
