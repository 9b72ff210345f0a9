import { hex64, same64 } from "@melange/core/hash64";
import { hashOfList } from "../portable/contributors.ts";
import type { Divergence } from "../portable/records.ts";
import { componentMask, engineHashVersion, readHashes, tickRecord } from "../portable/tick-record.ts";
import type { Ticks, TrackedMatch } from "../ticks.ts";
import type { Tape } from "./tape.ts";

/** Holds each tick of a replay against the recording's, and raises the first that differs. */
export class Comparison {
  compared = 0;
  matched = 0;
  divergence: Divergence | undefined;
  /** What is left out, for the player. */
  readonly caveat: string | undefined;
  readonly #tape: Tape;
  readonly #ticks: Ticks;
  readonly #comparesEngine: boolean;
  readonly #comparesMods: boolean;

  /** At the end of the first tick, when the contributors are known. */
  constructor(tape: Tape, ticks: Ticks) {
    this.#tape = tape;
    this.#ticks = ticks;
    this.#comparesEngine = tape.head.engineHash === engineHashVersion;
    this.#comparesMods = hashOfList(tape.head.contributors) === hashOfList(ticks.contributors.list);
    if (!this.#comparesEngine) this.caveat = "The recording has another version of the hash, so no tick is compared.";
    else if (!this.#comparesMods) this.caveat = "The recording has other hash contributors, so mods are not compared.";
  }

  check(tick: number, { serial, history }: TrackedMatch): void {
    const theirs = this.#comparesEngine ? this.#tape.record(tick) : undefined;
    if (!theirs) return;
    const ours = history.latestRecord;
    const modsAgree = !this.#comparesMods || same64(ours, tickRecord.mods, theirs, tickRecord.mods);
    this.compared++;
    if (modsAgree && same64(ours, tickRecord.engine, theirs, tickRecord.engine)) this.matched++;
    else if (!this.divergence) this.#raise(serial, tick, ours, theirs);
  }

  #raise(serial: number, tick: number, ours: Uint8Array, theirs: Uint8Array): void {
    const { list, values } = this.#ticks.contributors;
    const recording = this.#tape.surroundings();
    const contributorValues = this.#comparesMods ? recording.contributorValues(tick) : [];
    const differing = contributorValues.findIndex((value, at) => value && value !== hex64(values, 8 * at));
    const [here, there] = [readHashes(ours), readHashes(theirs)];
    this.divergence = {
      ...{ source: "replay", serial, tick, peer: "0" },
      ...{ oursEngine: here.engine, theirsEngine: there.engine, oursMods: here.mods, theirsMods: there.mods },
      compMask: componentMask(ours, theirs),
      contrib: list[differing]?.name ?? "",
    };
    this.#ticks.raise(this.divergence, { record: theirs, detail: recording.detail(tick), contributorValues });
  }
}
