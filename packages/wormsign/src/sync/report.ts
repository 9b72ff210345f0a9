// What follows a divergence: a bundle, a line in the log and a toast.
import { join } from "node:path";
import { describeError, version } from "@melange/core";
import type { BundleRequest } from "../portable/bundle.ts";
import { sharedForm } from "../portable/detail.ts";
import { culpritsOf, type Difference, differenceAt, printable, type Side } from "../portable/difference.ts";
import { localSide } from "../portable/exchange/local-match.ts";
import type { PeerStatus } from "../portable/exchange/peer.ts";
import { bundleJob } from "../portable/job-names.ts";
import { stampedName } from "../portable/recording-writer.ts";
import { type Divergence, isFailure } from "../portable/records.ts";
import { readHashes } from "../portable/tick-record.ts";
import type { RecordedTick, TrackedMatch } from "../ticks.ts";
import { localMatchOf } from "./local-match.ts";
import type { SyncContext } from "./module.ts";
import type { SyncState } from "./state.ts";

interface Incident {
  readonly match: TrackedMatch;
  readonly divergence: Divergence;
  readonly sides: readonly [Side, Side];
  readonly difference: Difference;
  /** The other player's name, or "the recording". */
  readonly against: string;
  readonly peers: readonly PeerStatus[];
}

const toastSeconds = 8;

/** Several players can disagree with us at one tick. */
function freeName({ names }: SyncState, { serial, tick }: Divergence): string {
  const stem = `${stampedName("desync", new Date(), process.pid, serial)}-t${tick}`;
  let name = `${stem}.zip`;
  for (let copy = 2; names.has(name); copy++) name = `${stem}-${copy}.zip`;
  names.add(name);
  return name;
}

/** Gives the reason if the bundle could not be written. */
async function save(context: SyncContext, incident: Incident, path: string): Promise<string | undefined> {
  const { match, divergence, sides, difference, peers } = incident;
  try {
    await match.recording?.flush();
    context.logs.flush();
    const request: BundleRequest = {
      ...{ path, divergence, difference, peers, melange: version, exeBuild: "1077" },
      details: { local: sides[0].detail, peer: sides[1].detail },
      engineChecks: match.checks,
      mods: context.thumper.active.map(({ id, version, kind, hasSim, hasClient }) => ({
        id,
        version,
        kind,
        sim: hasSim,
        client: hasClient,
      })),
      recording: match.recording?.path,
      run: context.describeRun(),
    };
    await context.jobs.run(bundleJob, request);
    return undefined;
  } catch (error) {
    return describeError(error);
  }
}

/** The game's own check comes at the end of the turn. If it fails, the bundle is written again with its reasons. */
function saveAgainOnFailure(context: SyncContext, incident: Incident, path: string, first: Promise<unknown>): void {
  const { ticks, log } = context;
  if (ticks.match !== incident.match) return;
  const waiting = new DisposableStack();
  waiting.use(ticks.onStart.on(() => waiting.dispose()));
  waiting.use(
    ticks.onEngineCheck.on(async (check) => {
      if (!isFailure(check)) return;
      waiting.dispose();
      await first;
      const failure = await save(context, incident, path);
      if (failure) log.warn(`The desync bundle could not be brought up to date: ${failure}`);
    }),
  );
  context.owned.use(waiting);
}

/** The first thing that differs, in a few words. */
function clueOf({ fields }: Difference): string {
  // The camera is recorded, but is no part of the engine hash.
  const hashed = fields.filter(({ path }) => !path.startsWith("camera."));
  const field = hashed.find(({ path }) => path.startsWith("env.")) ?? hashed[0];
  if (!field) return "";
  const clue = `${field.path}: ${field.ours} here, ${field.theirs} there`;
  // A mod's keys are listed only on the side where they changed in that tick.
  const plain = clue.startsWith("env.") ? clue.slice("env.".length).replace("(none)", "unchanged") : clue;
  return `${printable(plain.slice(0, 160))}. `;
}

export async function report(context: SyncContext, state: SyncState, incident: Incident): Promise<void> {
  const { library, overlay, settings, log, owned } = context;
  if (owned.disposed) return;
  const { detailLocal: _, ...divergence } = incident.divergence;
  const { difference, against } = incident;
  const headline = `Desync at tick ${divergence.tick} (${culpritsOf(difference).join(", ")}) with ${against}`;
  const name = freeName(state, divergence);
  const path = join(library.folder, name);
  log.warn(`${headline}. ${clueOf(difference)}`.trim(), divergence);

  const saving = save(context, incident, path);
  saveAgainOnFailure(context, incident, path, saving);
  const failure = await saving;
  if (owned.disposed) return;
  if (failure) log.error(`The desync bundle could not be saved as ${path}: ${failure}`);
  else log.info(`The desync bundle is saved as ${path}.`);

  const peer = BigInt(divergence.peer).toString(16).padStart(16, "0");
  const saved = { ...divergence, peer, bundle: failure ? "" : name };
  state.saved.push(saved);
  state.onSaved.emit(saved);
  if (settings.OnDesync !== "report") return;
  const next = failure ? `Melange.log says why.` : "To report it, export the logs from the overlay's File menu.";
  overlay.toast({
    title: `${headline}, bundle ${failure ? "not saved" : "saved"}`,
    text: clueOf(difference) + next,
    kind: "warning",
    seconds: toastSeconds,
  });
}

export function reportReplay(
  context: SyncContext,
  state: SyncState,
  match: TrackedMatch,
  divergence: Divergence,
  { record, detail, contributorValues }: RecordedTick,
): Promise<void> {
  const { tick, oursEngine, oursMods } = divergence;
  const local = localMatchOf(match, context.ticks);
  const ours = localSide(local, tick) ?? { engine: oursEngine, mods: oursMods };
  const theirs = { ...readHashes(record), values: contributorValues, detail: detail && sharedForm(detail) };
  const modsCompared = contributorValues.length > 0 || ours.mods === theirs.mods;
  const difference = differenceAt(tick, [ours, theirs], local.contributors, modsCompared);
  return report(context, state, {
    match,
    divergence,
    sides: [ours, theirs],
    difference,
    against: "the recording",
    peers: [],
  });
}
