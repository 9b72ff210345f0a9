import type { Logger } from "@melange/core";
import {
  abortCauses,
  abortCodes,
  Connection,
  FlyCamera,
  findNetService,
  findSimulationClock,
  NetPlayer,
  PeerAddress,
  sessionFunctions,
  sessionTraceSites,
  transportTraceSites,
  ValidationMessage,
} from "@melange/engine";
import { formatAddress, hookFunction, hookInstruction, memory, observeFunction } from "@melange/native";
import { RationedLog } from "../rationed-log.ts";
import { tryToTrace } from "../traces/try-to-trace.ts";

const ration = { burst: 20, seconds: 2 };

const clock = (): string => `${findSimulationClock(memory)?.milliseconds ?? 0} ms`;

function describeValidation(address: number): string {
  const message = ValidationMessage.tryAt(memory, address);
  if (!message) return "check that cannot be read";
  return `${["", "clock", "turn-end"][message.kind] || `kind ${message.kind}`} check from ${message.clock} ms`;
}

/** The one line that says why "This session is no longer available". */
export function traceAborts(log: Logger): Disposable | undefined {
  return tryToTrace(log, "Aborted matches", () =>
    observeFunction(sessionFunctions.abortGame, (call) => {
      const code = abortCodes.get(call.arg(1)) ?? formatAddress(call.arg(1));
      const cause = abortCauses.get(call.returnAddress) ?? `called from ${formatAddress(call.returnAddress)}`;
      const queued = findNetService(memory)?.queuedValidations;
      log.warn(`The game aborted the session at ${clock()} with ${code}: ${cause}.`, { code, queued });
    }),
  );
}

/** Turns, checks and cameras: what it takes to find where two machines parted. */
export function traceSession(log: Logger): Disposable {
  using owned = new DisposableStack();
  const rationed = owned.use(new RationedLog(log, ration));
  const sites = sessionTraceSites;
  const note = (kind: keyof typeof sites, describe: () => string): void =>
    rationed.info(kind, () => `At ${clock()}, ${describe()}.`);
  let lastOffset: number | undefined;

  const hooks: Record<keyof typeof sites, () => Disposable> = {
    surrender: () =>
      observeFunction(sites.surrender, (call) => {
        const isLocal = NetPlayer.tryAt(memory, call.arg(1))?.isLocal;
        note("surrender", () => `${isLocal ? "the local" : "a remote"} player surrenders`);
      }),
    turnStarted: () => observeFunction(sites.turnStarted, () => note("turnStarted", () => "a turn starts")),
    viabilityCheck: () =>
      observeFunction(sites.viabilityCheck, (call) => {
        if (call.arg(1) === lastOffset) return;
        lastOffset = call.arg(1);
        note("viabilityCheck", () => `the session's viability is checked with offset ${lastOffset}`);
      }),
    validationReceived: () =>
      observeFunction(sites.validationReceived, (call) =>
        note("validationReceived", () => `a ${describeValidation(call.arg(1))} arrives`),
      ),
    ownTurnEnd: () => observeFunction(sites.ownTurnEnd, () => note("ownTurnEnd", () => "the turn ends here")),
    validationMissed: () =>
      hookInstruction(sites.validationMissed, ({ esi }) =>
        note("validationMissed", () => `this machine has run past a ${describeValidation(esi)}`),
      ),
    cameraHoldStarts: () =>
      hookInstruction(sites.cameraHoldStarts, ({ esi }) =>
        note("cameraHoldStarts", () => `the camera holds for ${FlyCamera.tryAt(memory, esi)?.holdMilliseconds} ms`),
      ),
    cameraHoldEnds: () =>
      hookInstruction(sites.cameraHoldEnds, () => note("cameraHoldEnds", () => "the camera's hold ends")),
    setCamera: () =>
      hookFunction(sites.setCamera, {
        onEnter: (call) => note("setCamera", () => `the camera is set to ${call.arg(1)}`),
      }),
  };
  for (const [name, hook] of Object.entries(hooks)) owned.use(tryToTrace(log, name, hook));
  return owned.move();
}

export function traceConnections(log: Logger): Disposable {
  using owned = new DisposableStack();
  const rationed = owned.use(new RationedLog(log, ration));
  const peerOf = (connection: number): bigint | string =>
    PeerAddress.tryAt(memory, Connection.tryAt(memory, connection)?.peer ?? 0)?.steamId || "an unknown player";
  const lines: Record<keyof typeof transportTraceSites, (object: number) => string> = {
    connectionBuilt: (connection) => `Connection ${formatAddress(connection)} is built.`,
    connectionDestroyed: (connection) => `Connection ${formatAddress(connection)}, to ${peerOf(connection)}, ends.`,
    unknownSender: () => "A packet came from a sender with no connection.",
  };
  for (const name of Object.keys(lines) as (keyof typeof lines)[]) {
    const hook = (): Disposable =>
      observeFunction(transportTraceSites[name], (call) => rationed.info(name, () => lines[name](call.arg(0))));
    owned.use(tryToTrace(log, name, hook));
  }
  return owned.move();
}
