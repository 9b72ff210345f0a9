import { join } from "node:path";
import { hex64 } from "@melange/core/hash64";
import {
  type Data,
  defineFunction,
  defineNamespace,
  type Namespace,
  type Output,
  type Sandbox,
  t,
} from "@melange/sandbox";
import type { Library } from "./portable/library.ts";
import type { Divergence } from "./portable/records.ts";
import { componentNames, componentsIn, tickRecord } from "./portable/tick-record.ts";
import type { Ticks } from "./ticks.ts";

export const divergenceEvent = "wormsign.divergence";
const maxListed = 64;

const divergence = t.record({
  source: t.choice("peer", "replay"),
  tick: t.integer,
  serial: t.integer,
  comps: t.array(t.choice(...componentNames)),
  contrib: t.string,
  peer: t.string,
});
/** Events carry their payload already written. */
const writtenDivergence: Output<Data> = { ...divergence, write: (payload) => payload };

export function divergencePayload({ source, tick, serial, compMask, contrib, peer }: Divergence): Data {
  return { source, tick, serial, comps: componentsIn(compMask), contrib, peer };
}

export interface WormsignView {
  readonly ticks: Ticks;
  readonly sandbox: Pick<Sandbox, "subscribe">;
  /** There while matches are recorded. */
  library?: Pick<Library, "entries" | "folder"> | undefined;
}

export function wormsignNamespace(view: WormsignView): Namespace {
  const functions = {
    tick: defineFunction({
      doc:
        "The last tick that has ended, and its two hashes as 16 hex digits. `mods` is all zeros when nothing " +
        "contributes to it. Nothing outside a match, or before its first tick.",
      params: [],
      returns: t.maybe(t.record({ tick: t.integer, engine: t.string, mods: t.string })),
      interruptible: true,
      run() {
        const history = view.ticks.match?.history;
        if (!history?.count) return undefined;
        const { lastTick, records } = history;
        const at = history.offsetOf(lastTick);
        return {
          tick: lastTick,
          engine: hex64(records, at + tickRecord.engine),
          mods: hex64(records, at + tickRecord.mods),
        };
      },
    }),
    library: defineFunction({
      doc:
        `The recorded matches, newest first and ${maxListed} at most. The folder is read in the background, after ` +
        "the game's start and after each match. Empty with `[Wormsign] Record=0`.",
      params: [],
      returns: t.array(
        t.record({
          ...{ path: t.string, bytes: t.integer, ticks: t.integer, land: t.string },
          ...{ online: t.boolean, complete: t.boolean, pinned: t.boolean, flagged: t.boolean },
        }),
      ),
      run() {
        const { entries = [], folder = "" } = view.library ?? {};
        return entries.slice(0, maxListed).map((entry) => ({ ...entry, path: join(folder, entry.name) }));
      },
    }),
    onDivergence: defineFunction({
      doc: `Subscribes to \`${divergenceEvent}\`. Returns a handle for \`wum.events.off\`.`,
      params: [
        [
          "fn",
          t.callback([
            ["payload", writtenDivergence],
            ["name", t.string],
          ]),
        ],
      ],
      returns: t.handle,
      run: (mod, handler) => view.sandbox.subscribe(mod, divergenceEvent, handler),
    }),
  };
  return defineNamespace("wormsign", "The match's ticks and their hashes. See [Wormsign](wormsign.md).", functions, {
    events: {
      [divergenceEvent]: {
        doc:
          "A tick differs from another player's, or from the recording in replay. `comps` are the parts of the engine " +
          'that differ, `contrib` the first contributor that does or "", and `peer` a SteamID.',
        payload: divergence,
      },
    },
  });
}
export { Ticks } from "./ticks.ts";
