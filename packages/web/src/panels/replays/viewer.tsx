import type { Comparison, FileInfo, MatchInfo } from "@melange/wormsign/methods";
import type { ReactNode } from "react";
import { oasis, useLoaded } from "../../client/hooks.ts";
import { Facts, Notice, Pending, Scroll } from "../../ui/display.tsx";
import { count, counted } from "../../ui/format.ts";
import { Differences, SideBySide } from "./differences.tsx";
import type { Item } from "./shelf.tsx";
import { TickView } from "./tick-view.tsx";
import { clockOf, dateOf } from "./time.ts";
import { Timeline } from "./timeline.tsx";

const comparedSides = ["This recording", "The other"] as const;

function Remarks({ info: { match, desync } }: { info: FileInfo }): ReactNode {
  if (desync) return desync.correlation && <Notice tone="info">{desync.correlation}</Notice>;
  const [divergence] = match?.divergences ?? [];
  return (
    <>
      {divergence && (
        <Notice tone="warning">
          This match parted from {divergence.source === "peer" ? "another player's" : "the one it replayed"} at tick{" "}
          {count(divergence.tick)}. Its bundle shows what differed.
        </Notice>
      )}
      {match?.complete === false && (
        <Notice tone="info">
          Incomplete: {match.ended === "crash" ? "the game crashed" : "the match is still on, or the game was cut off"}.
          It is read as far as it goes.
        </Notice>
      )}
    </>
  );
}

function Compared({ comparison: { agreeing, difference, setup } }: { comparison: Comparison }): ReactNode {
  return (
    <>
      {!difference && <Notice tone="good">No difference in the {counted(agreeing, "tick")} that both hold.</Notice>}
      {setup.length > 0 && (
        <section className="card stack">
          <h2>The two matches were set up differently</h2>
          <SideBySide what="Setting" sides={comparedSides} rows={setup} />
        </section>
      )}
      {difference && <Differences difference={difference} sides={comparedSides} />}
    </>
  );
}

function About({ name, match }: { name: string; match: MatchInfo }): ReactNode {
  const items = {
    File: name,
    Started: dateOf(match.startUnix * 1000),
    Match: [match.online ? "Online" : "Offline", match.level, match.scheme].filter(Boolean).join(", "),
    Length: `${clockOf(match.ticks)}, ${counted(match.ticks, "tick")}`,
    Inputs: `${count(match.inputs)} local, ${count(match.remoteInputs)} remote`,
    "Hashed with": match.contributors.join(", ") || undefined,
    "Made by": `Melange ${match.melange}, game build ${match.exeBuild}`,
  };
  return (
    <section className="card">
      <h2>About</h2>
      <Facts items={items} />
    </section>
  );
}

interface Props {
  readonly item: Item;
  /** The name of the file to compare with, or "". */
  readonly other: string;
  readonly picked: number | undefined;
  onPick(tick: number): void;
}

export function Viewer({ item: { name, summary }, other, picked, onPick }: Props): ReactNode {
  const info = useLoaded(`${name} ${summary}`, () => oasis.call("wormsign.inspect", { name }));
  const compared = useLoaded(`${name} ${other}`, async () =>
    other ? oasis.call("wormsign.compare", { name, other }) : undefined,
  );
  if (!info.value) return <Pending what="the recording" of={info} />;
  const { match, desync } = info.value;
  const found = other ? [compared.value?.difference] : [desync?.difference, ...(match?.divergences ?? [])];
  const marks = [...new Set(found.flatMap((each) => each?.tick ?? []))];
  const tick = picked ?? marks[0] ?? match?.firstTick ?? 0;
  const theirSide = desync?.source === "replay" ? "The recording" : "The other player";
  return (
    <Scroll label="The chosen file" className="page wide">
      <Remarks info={info.value} />
      {match?.timeline && <Timeline timeline={match.timeline} marks={marks} tick={tick} onPick={onPick} />}
      {compared.error && <Notice tone="error">{compared.error}</Notice>}
      {compared.value && <Compared comparison={compared.value} />}
      {desync && !other && <Differences difference={desync.difference} sides={["This machine", theirSide]} />}
      {match?.timeline && <TickView name={name} match={match} tick={tick} />}
      {match && <About name={name} match={match} />}
    </Scroll>
  );
}
