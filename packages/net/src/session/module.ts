import {
  defineModule,
  defineSettings,
  describeError,
  type Logger,
  runAs,
  Signal,
  setting,
  stackOf,
  type ValuesOf,
} from "@melange/core";
import {
  findNetService,
  readSessionState,
  requireKnownBuild,
  type SessionState,
  switchEngineNetLogOn,
} from "@melange/engine";
import { memory } from "@melange/native";
import { switchesOf } from "../catalogue.ts";
import type { Fix } from "../fixes.ts";
import type { FixNeeds } from "../needs.ts";
import {
  deadPeerForfeit,
  fixCameraHold,
  fixGirderPanelCamera,
  fixLobbyLevelNull,
  fixPanelSelectUnderMenu,
} from "./detours.ts";
import { clearSurrenders, type Repair, releasePause, resetViabilityOffset, restoreInputTypes } from "./repairs.ts";
import { fixResendDuplicates } from "./resend.ts";
import { traceAborts, traceConnections, traceSession } from "./trace.ts";
import { describeTransition, type RepairPoint, repairPointOf } from "./transitions.ts";
import { watchSession } from "./watch.ts";

const settings = defineSettings("NetSession", "Fixes for online matches and the lobby, and their trace.", {
  Trace: setting.bool(true, "Logs the session's states, turns, checks and cameras."),
  TraceTransport: setting.bool(true, "Logs connections as they come and go."),
  Watch: setting.bool(true, "Logs changes to the throttle, pauses and surrenders."),
  ForceEngineNetLog: setting.bool(true, "Turns on the game's own network log, as /LOG ALL does."),
  ...switchesOf("NetSession"),
});

function repairing(points: Signal<[RepairPoint]>, repair: Repair): (fix: Fix) => void {
  return ({ owned, steppedIn }) => {
    owned.use(
      points.on((point) => {
        const service = findNetService(memory);
        const change = service && repair(service, point);
        if (change) steppedIn(() => `${point}, ${change}.`);
      }),
    );
  };
}

/** Starts a trace as an owner of its own, so that an error in it stops it alone and leaves the fixes on. */
function startApart(name: string, log: Logger, start: () => Disposable | undefined): Disposable {
  let trace: Disposable | undefined;
  const stop = (): void => trace?.[Symbol.dispose]();
  const fail = (error: unknown): void => {
    log.error(`NetSession's ${name} stopped after an error (${describeError(error)}).`, stackOf(error));
    stop();
  };
  trace = runAs({ name: `NetSession's ${name}`, fail }, start);
  return { [Symbol.dispose]: stop };
}

export const netSession = defineModule<FixNeeds, ValuesOf<typeof settings>>({
  name: "NetSession",
  settings,
  start(module) {
    const { build, frames, fixes, settings, log, owned } = module;
    requireKnownBuild(build);
    const points = new Signal<[RepairPoint]>();
    let state: SessionState = "none";
    // Only while there is a session, so that offline play pays nothing for them.
    let sessionTraces = new DisposableStack();
    owned.defer(() => sessionTraces.dispose());

    function install(): void {
      fixes.apply(module, {
        FixStaleSurrender: repairing(points, clearSurrenders),
        FixThrottleMask: repairing(points, restoreInputTypes),
        FixViabilityOffset: repairing(points, resetViabilityOffset),
        FixStuckPause: repairing(points, releasePause),
        FixResendDuplicates: fixResendDuplicates,
        FixGirderPanelCamera: fixGirderPanelCamera,
        FixCameraHold: fixCameraHold,
        FixLobbyLevelNull: fixLobbyLevelNull,
        FixPanelSelectUnderMenu: fixPanelSelectUnderMenu,
        DeadPeerForfeit: deadPeerForfeit,
      });
      owned.use(startApart("abort trace", log, () => traceAborts(log)));
      if (settings.TraceTransport) owned.use(startApart("transport trace", log, () => traceConnections(log)));
    }

    function enter(next: SessionState): void {
      const last = state;
      state = next;
      if (settings.Trace) {
        log.info(`${describeTransition(last, next) ?? "The session moves on"} (${last} to ${next}).`, { state: next });
      }
      const point = repairPointOf(last, next);
      if (point) points.emit(point);
      if (next === "none") sessionTraces.dispose();
      if (last !== "none") return;
      sessionTraces = new DisposableStack();
      if (settings.Trace) sessionTraces.use(startApart("trace", log, () => traceSession(log)));
      if (settings.Watch) sessionTraces.use(startApart("watch", log, () => watchSession(frames, log)));
    }

    owned.use(frames.onNextUpdate(install));
    owned.use(
      frames.onUpdate.on(() => {
        if (settings.ForceEngineNetLog) switchEngineNetLogOn(memory);
        const next = readSessionState(memory);
        if (next !== state) enter(next);
      }),
    );
  },
});
