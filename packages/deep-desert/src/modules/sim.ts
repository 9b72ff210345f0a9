import { join } from "node:path";
import type { Guard, Logger } from "@melange/core";
import { type Content, digestMod } from "@melange/lobby/portable";
import type { Importer } from "@melange/sandbox";
import { type ActiveMods, listScripts } from "@melange/thumper";
import * as v from "valibot";
import { checked } from "../portable/checked.ts";
import { type Owned, registrar } from "../portable/registrar.ts";
import type { Maker } from "./exports.ts";
import { type Join, MatchPart } from "./match-part.ts";
import type { AgreedMatch, HashedTicks, Matches, TickHashes } from "./sim-services.ts";

export interface SimExports {
  onTickEnd(listener: (tick: number) => void): Owned;
  hashesAt(tick: number): TickHashes | undefined;
  joinMatches(join: Join): void;
}

export interface SimNeeds {
  readonly matchVm: Matches;
  readonly ticks: HashedTicks;
  readonly lobby: { readonly content: Content };
  readonly thumper: Pick<ActiveMods, "active">;
  readonly guard: Guard;
  readonly log: Logger;
}

interface Joiner {
  readonly importer: Importer;
  readonly start: Join;
  /** Of its scripts, which the content identity does not cover otherwise. */
  readonly digest: string;
}

/** `melange:sim`. */
export function simModule({ matchVm, ticks, lobby, thumper, guard, log }: SimNeeds): Maker<SimExports> {
  /** Oldest first. During a reload it holds two versions of a mod. */
  const joiners = new Set<Joiner>();
  const playing = new Set<Joiner>();
  let inMatch: DisposableStack | undefined;

  function inLoadOrder(): Joiner[] {
    const newest = new Map([...joiners].map((joiner) => [joiner.importer.mod.id, joiner]));
    return [...newest.values()].sort((a, b) => a.importer.mod.order - b.importer.mod.order);
  }

  /** A player who has other code, or has refused the grant, then has other content, and nobody's hooks run. */
  function publish(): void {
    const lines = inLoadOrder().map(({ importer, digest }) => `${importer.mod.id} ${digest}`);
    lobby.content.setPart("typescript", lines.length > 0 ? { lines } : undefined);
  }

  function startMatch(match: AgreedMatch): void {
    const owned = new DisposableStack();
    inMatch = owned;
    owned.defer(() => playing.clear());
    for (const joiner of inLoadOrder()) {
      const part = owned.use(new MatchPart(joiner.importer, joiner.start, match, guard));
      const name = `mod.${joiner.importer.mod.id.slice(0, 56)}.ts`;
      playing.add(joiner);
      if (part.ticks) owned.use(matchVm.onTick.on((tick) => part.tick(tick)));
      if (part.hashes) owned.use(ticks.contributors.add({ name, feed: (hash, tick) => part.feed(hash, tick) }));
    }
  }

  function admit(importer: Importer, start: Join): void {
    const { mod } = importer;
    if (thumper.active.find(({ id }) => id === mod.id)?.kind !== "content") {
      throw new Error('joinMatches needs "kind": "content" in spice.json, so that every player runs the same code');
    }
    if (mod.state !== "starting" || [...joiners].some((other) => other.importer.mod === mod)) {
      throw new Error("joinMatches can be called once, while the mod starts");
    }
    const { dir } = mod;
    const joiner = {
      importer,
      start,
      digest: digestMod({ dir, places: listScripts(dir).map((name) => join(dir, name)) }),
    };
    joiners.add(joiner);
    mod.onDispose(() => {
      joiners.delete(joiner);
      publish();
      if (playing.has(joiner)) log.warn(`${mod.id} has left this match. It can join the next.`, { mod: mod.id });
    });
    publish();
  }

  matchVm.onModsLoaded.on(startMatch);
  matchVm.onEnd.on(() => inMatch?.dispose());

  return (importer) => ({
    onTickEnd: (listener) =>
      registrar(importer, guard)([listener ?? null], (wrapped: typeof listener) => ticks.onTick.on(wrapped)),
    hashesAt: (tick) => ticks.hashesAt(checked("hashesAt", v.pipe(v.number(), v.integer()), tick)),
    joinMatches(start): void {
      checked("joinMatches", v.function(), start);
      guard.shield(() => admit(importer, start));
    },
  });
}
