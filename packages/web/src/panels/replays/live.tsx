// What only a running game has: the replay's controls, and the exchange with other players.
import type { Params } from "@melange/runtime/api";
import type { PeerStatus } from "@melange/wormsign/methods";
import { FastForward, Pause, Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { oasis, useCanChange, useLatest } from "../../client/hooks.ts";
import { Button, type Option, Select } from "../../ui/controls.tsx";
import { Badge, type Tone } from "../../ui/display.tsx";
import { count } from "../../ui/format.ts";
import { toastError } from "../../ui/toasts.tsx";

const speeds = [0.25, 0.5, 1, 2, 4, 8];

const control = (params: Params<"wormsign.control">): unknown =>
  oasis.call("wormsign.control", params).catch(toastError);

/** `tick` is the one chosen on the timeline. */
export function PlayBar({ tick }: { tick: number | undefined }): ReactNode {
  const play = useLatest("wormsign.play");
  const disabled = !useCanChange();
  if (!play || play.state === "idle") return null;
  const { state, speed, paused } = play;
  const running = state !== "finished" && state !== "failed";
  const options = [...new Set([...speeds, speed])].map((each): Option<string> => [String(each), `${each}×`]);
  const progress = `Tick ${count(play.tick)} of ${count(play.ticks)}. ${count(play.matched)} of ${count(play.compared)} ticks match.`;
  return (
    <section className="toolbar" aria-label="Replay">
      <Badge tone={state === "diverged" || state === "failed" ? "error" : "accent"}>Replay {state}</Badge>
      <span className="grow">{play.error || (state === "armed" ? "Start a Quick Game to play it." : progress)}</span>
      {running && (
        <>
          <Button icon={paused ? Play : Pause} disabled={disabled} onClick={() => control({ pause: !paused })}>
            {paused ? "Resume" : "Pause"}
          </Button>
          <Select
            label="Speed"
            value={String(speed)}
            options={options}
            disabled={disabled}
            onChange={(next) => control({ speed: Number(next) })}
          />
          {tick !== undefined && tick > play.tick && (
            <Button icon={FastForward} disabled={disabled} onClick={() => control({ runTo: tick })}>
              Run to tick {count(tick)}
            </Button>
          )}
        </>
      )}
      <Button icon={Square} disabled={disabled} onClick={() => control({ disarm: true })}>
        {running ? "Stop" : "Dismiss"}
      </Button>
    </section>
  );
}

function standingOf({ state, compared, divergedTick }: PeerStatus): [Tone, string] {
  if (state === "diverged") return ["error", `desync at tick ${count(divergedTick)}`];
  return state === "exchanging" ? ["good", `${count(compared)} ticks agree`] : ["muted", state];
}

export function LiveStatus(): ReactNode {
  const live = useLatest("wormsign.tick", { hz: 2 });
  if (!live) return null;
  return (
    <div className="statusbar">
      <span>Tick {count(live.tick)}</span>
      <code>{live.engine}</code>
      <span className="push" />
      {live.peers.map((peer) => {
        const [tone, text] = standingOf(peer);
        return (
          <Badge key={peer.peer} tone={tone}>
            {peer.name}: {text}
          </Badge>
        );
      })}
    </div>
  );
}
