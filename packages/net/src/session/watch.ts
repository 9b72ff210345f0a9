import type { Logger } from "@melange/core";
import { type Frames, findNetService, findSimulationClock, type NetServiceView } from "@melange/engine";
import { formatAddress, memory } from "@melange/native";
import { RationedLog } from "../rationed-log.ts";
import { playersOf } from "./players.ts";

/** What the repairs deal with lasts far longer than this. */
const framesBetweenLooks = 30;

const yesOrNo = (flag: boolean | undefined): string => (flag ? "yes" : "no");

const subjects: Record<string, (service: NetServiceView) => string> = {
  Throttle: ({ throttle }) =>
    throttle
      ? `automatic: ${yesOrNo(throttle.pausesAutomatically)}, input types: ${formatAddress(throttle.inputTypes)}`
      : "none",
  Pause: ({ throttle }) =>
    `throttle: ${yesOrNo(throttle?.paused)}, simulation: ${yesOrNo(findSimulationClock(memory)?.paused)}`,
  Session: ({ session }) =>
    session
      ? `players: ${session.playerCount}, state: ${formatAddress(session.stateBits)}, viability offset: ${session.viabilityOffset}`
      : "none",
  Surrenders: (service) => {
    const flagged = playersOf(service).flatMap((player, index) =>
      player.surrendersNextTurn || player.hasSurrendered ? `player ${index + 1}` : [],
    );
    return [...flagged, ...(service.currentPlayerSurrendered ? ["the current player"] : [])].join(", ") || "none";
  },
};

/** Logs each change in the state that outlives a match. */
export function watchSession(frames: Frames, log: Logger): Disposable {
  using owned = new DisposableStack();
  const rationed = owned.use(new RationedLog(log, { burst: 10, seconds: 10 }));
  const watched = Object.entries(subjects).map(([name, read]) => ({ name, read, last: "" }));
  const look = (service: NetServiceView): void => {
    for (const subject of watched) {
      const now = subject.read(service);
      if (now !== subject.last) rationed.info(subject.name, () => `${subject.name} now: ${now}.`);
      subject.last = now;
    }
  };
  owned.use(
    frames.onUpdate.on((frame) => {
      const service = frame % framesBetweenLooks === 0 && findNetService(memory);
      if (service) look(service);
    }),
  );
  return owned.move();
}
