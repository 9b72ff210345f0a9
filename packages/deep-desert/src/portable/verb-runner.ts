import type { Commands, Guard } from "@melange/core";
import type { Importer } from "@melange/sandbox";
import { plainCopy } from "./plain-data.ts";

const maxWaiting = 256;

/** A verb waits until the game is between frames, since it may reload the very mod that asks, or take a while. */
export function verbRunner(
  { mod, promise }: Importer,
  commands: Commands,
  guard: Guard,
): (name: string, params?: object) => Promise<unknown> {
  let waiting = 0;

  async function run(line: string): Promise<unknown> {
    waiting++;
    await new Promise(setImmediate);
    const reply = mod.state === "running" ? await commands.runLine(line) : undefined;
    waiting--;
    if (reply?.ok === false) throw new Error(`${reply.verb}: ${reply.error}`);
    // As every other caller gets it, and not the live objects behind it.
    return reply && JSON.parse(JSON.stringify(reply.result));
  }

  return (name, params) => {
    if (typeof name !== "string" || !/^[^\s{]+$/.test(name)) throw new Error("runVerb: a verb's name expected");
    if (waiting >= maxWaiting) throw new Error(`runVerb: at most ${maxWaiting} verbs of a mod can wait`);
    const line = params === undefined ? name : `${name} ${JSON.stringify(plainCopy({ ...params }))}`;
    return promise(guard.shield(() => run(line)));
  };
}
