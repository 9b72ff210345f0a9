import { openSteamChannel } from "@melange/lobby/channel";
import type { PeerChannel } from "@melange/lobby/portable";
import { maskOf } from "../portable/difference.ts";
import { Exchange, type Finding } from "../portable/exchange/exchange.ts";
import { exchangeChannel } from "../portable/exchange/opt-in.ts";
import type { Divergence } from "../portable/records.ts";
import type { TrackedMatch } from "../ticks.ts";
import { localMatchOf } from "./local-match.ts";
import type { SyncContext } from "./module.ts";
import { report } from "./report.ts";
import type { SyncState } from "./state.ts";

/** Asking Steam costs two switches to the game's fiber, and hashes come only twice a second. */
const framesBetweenPolls = 6;
/** The game ends a match when its own check fails, which may be before the last hashes have crossed. */
const lingerMs = 4000;

function divergenceOf({ peer, sides: [ours, theirs], difference }: Finding, serial: number): Divergence {
  return {
    ...{ source: "peer", serial, tick: difference.tick },
    ...{ oursEngine: ours.engine, theirsEngine: theirs.engine, oursMods: ours.mods, theirsMods: theirs.mods },
    compMask: maskOf(difference),
    contrib: difference.contributors.find(({ differs }) => differs)?.name ?? "",
    peer: String(peer),
    detailLocal: ours.detail,
  };
}

function startExchange(context: SyncContext, state: SyncState, match: TrackedMatch, channel: PeerChannel): Exchange {
  const { ticks, lobby } = context;
  const exchange = new Exchange({ lobby, channel, match: localMatchOf(match, ticks) });
  // Steam forgets a name once we have left the lobby.
  const names = new Map(lobby.peers.map((id) => [String(id), lobby.nameOf(id)]));
  const nameOf = (peer: string): string => names.get(peer) ?? lobby.nameOf(BigInt(peer));
  state.peers = () => exchange.peers.map((status) => ({ ...status, name: nameOf(status.peer) }));
  exchange.onNamed.on((finding) => ticks.raise(divergenceOf(finding, match.serial)));
  exchange.onSettled.on((finding) => {
    const divergence = divergenceOf(finding, match.serial);
    const { sides, difference } = finding;
    const against = nameOf(divergence.peer);
    return report(context, state, { match, divergence, sides, difference, against, peers: exchange.peers });
  });
  return exchange;
}

/** Exchanges the hashes of every online match from now on. */
export function watchMatches(context: SyncContext, state: SyncState): void {
  const { ticks, lobby, frames, owned } = context;
  if (owned.disposed) return;
  const channel = openSteamChannel(exchangeChannel);
  let exchange: Exchange | undefined;
  let polling: Disposable | undefined;
  let stopAt = Number.POSITIVE_INFINITY;

  function stop(): void {
    exchange?.finish();
    polling?.[Symbol.dispose]();
    exchange = polling = undefined;
  }

  function start(match: TrackedMatch): void {
    stop();
    if (!match.online) return;
    stopAt = Number.POSITIVE_INFINITY;
    polling = frames.onUpdate.on((frame) => {
      if (frame % framesBetweenPolls !== 0 && exchange && !exchange.isAsking) return;
      if (match.history.count > 0 && lobby.id !== undefined) exchange ??= startExchange(context, state, match, channel);
      const now = performance.now();
      exchange?.poll(now);
      if (now > stopAt && !exchange?.isAsking) stop();
    });
  }

  owned.defer(() => polling?.[Symbol.dispose]());
  owned.use(ticks.onStart.on(start));
  owned.use(
    ticks.onEnd.on(() => {
      exchange?.sendHashes();
      stopAt = performance.now() + lingerMs;
    }),
  );
  if (ticks.match) start(ticks.match);
}
