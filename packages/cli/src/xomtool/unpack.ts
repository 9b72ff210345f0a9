import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { removeIfPossible, renamePatiently } from "@melange/core/files";
import { Refused } from "@melange/sieve";
import { JsonView, jsonText } from "@melange/sieve/json";
import type { XomCommand } from "./command.ts";
import { openXom, save, writing } from "./files.ts";

/** Joins pieces of text into fewer, longer ones. */
function* batched(pieces: Iterable<string>): Generator<Buffer> {
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < 2 ** 18) continue;
    yield Buffer.from(pending);
    pending = "";
  }
  yield Buffer.from(pending);
}

/** The objects go into a folder of their own, which then changes places with the old one. */
function split(view: JsonView, folder: string): void {
  const objects = join(folder, "objects");
  const stranger = existsSync(objects) && readdirSync(objects).find((name) => !/^\d{6,}\.json$/.test(name));
  if (stranger) throw new Refused(`${objects} would be replaced, and it holds ${stranger}, which is not an object`);
  mkdirSync(folder, { recursive: true });
  const scratch = mkdtempSync(join(folder, ".unpack-"));
  const [fresh, old] = [join(scratch, "fresh"), join(scratch, "old")];
  const moves: [string, string][] = [];
  const move = (from: string, to: string): void => {
    renamePatiently(from, to);
    moves.unshift([to, from]);
  };
  try {
    mkdirSync(fresh);
    const entries = view.objects.map((object, index) => {
      const name = `${String(index).padStart(6, "0")}.json`;
      writeFileSync(join(fresh, name), `${jsonText(view.object(object), "")}\n`);
      return { type: object.type, file: `objects/${name}` };
    });
    if (existsSync(objects)) move(objects, old);
    move(fresh, objects);
    save(join(folder, "index.json"), `${jsonText(view.document(entries), "")}\n`);
  } catch (error) {
    for (const [from, to] of moves) renamePatiently(from, to);
    removeIfPossible(scratch);
    throw error;
  }
  removeIfPossible(scratch);
}

export const unpack: XomCommand = {
  usage: ["unpack <in.xom> [-o <json>] [--split <folder>]"],
  operands: 1,
  flags: ["out", "split"],
  async run(invocation) {
    const [input = ""] = invocation.operands;
    const { out, split: folder } = invocation.flags;
    const view = new JsonView(openXom(input, invocation));
    if (folder) writing(folder, () => split(view, folder));
    if (out) save(out, Buffer.concat([...batched(view.text())]), input);
    if (out || folder) return;
    for (const bytes of batched(view.text())) if (!process.stdout.write(bytes)) await once(process.stdout, "drain");
  },
};
