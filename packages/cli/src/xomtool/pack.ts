import { statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { BadInput, writeXom } from "@melange/sieve";
import { fromJson, isRecord, parseJson } from "@melange/sieve/json";
import type { XomCommand } from "./command.ts";
import { about, readText, save } from "./files.ts";

function readJson(path: string): unknown {
  const text = readText(path);
  try {
    return parseJson(text);
  } catch (error) {
    throw new BadInput(`${path} is not JSON: ${(error as Error).message}`);
  }
}

/** An entry of a split document stands for the file that it names. */
function resolved(entry: unknown, index: string): unknown {
  if (!isRecord(entry) || typeof entry.file !== "string") return entry;
  const steps = entry.file.split(/[\\/]/);
  if (isAbsolute(entry.file) || steps.includes(".."))
    throw new BadInput(`${index}: ${entry.file} is outside its folder`);
  return readJson(join(dirname(index), ...steps));
}

export const pack: XomCommand = {
  usage: ["pack <json or folder> <out.xom>"],
  operands: 2,
  flags: [],
  run({ operands: [input = "", out = ""], reading }) {
    const path = statSync(input, { throwIfNoEntry: false })?.isDirectory() ? join(input, "index.json") : input;
    const json = readJson(path);
    if (isRecord(json) && Array.isArray(json.objects))
      json.objects = json.objects.map((entry) => resolved(entry, path));
    save(out, writeXom(about(path, () => fromJson(json, reading.schema))), path);
  },
};
