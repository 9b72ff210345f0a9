import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { describeError } from "@melange/core";
import { locate } from "@melange/thumper/mod-files";
import { generateChunk, knotsOf, type Step, stepsOf } from "../model/chunk.ts";
import { packStem } from "../model/names.ts";
import { crateSchema, triggerSchema } from "../model/objects.ts";
import { LevelError } from "../model/problem.ts";
import { checked } from "../model/values.ts";
import type { ModLevel, Source } from "./registry.ts";

const maxScriptBytes = 256 << 10;

export interface LevelScript {
  readonly id: string;
  readonly version: string;
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What the sim makes `wum.level` of. */
export interface ScriptLevel {
  readonly stem: string;
  readonly key: string;
  readonly knots: Readonly<Record<string, string>>;
  stepsFor(type: "crate" | "trigger", knot: string, options: Readonly<Record<string, unknown>>): Step[] | string;
}

function stepsFor(...[type, knot, options]: Parameters<ScriptLevel["stepsFor"]>): Step[] | string {
  try {
    if (type === "trigger") return stepsOf({ type, knot, trigger: checked(triggerSchema, { index: 0, ...options }) });
    const defaults = options.kind === "health" ? { amount: 25 } : { kind: "weapon" };
    return stepsOf({ type, knot, crate: checked(crateSchema, { ...defaults, ...options }) });
  } catch (error) {
    if (error instanceof LevelError) return error.message;
    throw error;
  }
}

export function scriptLevel({ stem, chunk }: ModLevel, key: string): ScriptLevel {
  return { stem, key, knots: chunk ? knotsOf(chunk) : {}, stepsFor };
}

function readScript(dir: string, path: string): Uint8Array {
  const file = locate({ dir }, path);
  if (!file) throw new Error("it is missing");
  if (statSync(file).size > maxScriptBytes) throw new Error(`it is over ${maxScriptBytes >> 10} KB`);
  return readFileSync(file);
}

/** As it is compiled, whichever editor saved it. */
function hashOf(text: Uint8Array | string): string {
  const plain = Buffer.from(text)
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "")
    .replace(/\r\n?/g, "\n");
  return createHash("sha256").update(plain, "latin1").digest("hex");
}

/** The level scripts as they will be run. */
export class LevelScripts {
  /** By stem: each script, or why it cannot run. */
  readonly #scripts = new Map<string, LevelScript | string>();

  of(stem: string): LevelScript | string | undefined {
    return this.#scripts.get(stem);
  }

  setForTest(stem: string, project: string, text: string): void {
    if (text === "") this.#scripts.delete(stem);
    else
      this.#scripts.set(stem, { id: `erg:${project}`, version: "0.0.0", path: "script.lua", bytes: Buffer.from(text) });
  }

  read({ pack }: Source): void {
    if (!pack) return;
    for (const { slug, sim: path } of pack.levels) {
      const [stem, id] = [packStem(pack.id, slug), `${pack.id}:${slug}`];
      try {
        if (path) this.#scripts.set(stem, { id, version: pack.version, path, bytes: readScript(pack.dir, path) });
        else this.#scripts.delete(stem);
      } catch (error) {
        const cause = `${path} cannot be read (${describeError(error)})`;
        this.#scripts.set(stem, `The level script of ${id} is off, because ${cause}. Install the pack again.`);
      }
    }
  }

  /** All the Lua that a pack's levels will run, for the content identity. */
  describe({ levels }: Source): string[] {
    return levels.map(({ stem, chunk }) => {
      const script = this.#scripts.get(stem);
      const scriptHash = typeof script === "object" ? hashOf(script.bytes) : script && "refused";
      return `map=${stem} ${chunk ? hashOf(generateChunk(stem, chunk)) : "none"} ${scriptHash ?? "none"}`;
    });
  }
}
