import type { Timeline as Data } from "@melange/wormsign/methods";
import type { ReactNode } from "react";
import { count } from "../../ui/format.ts";
import { clockOf } from "./time.ts";

/** In the game's order of teams. */
const teamTones = ["error", "info", "good", "warning"];
const toneOf = (team: number): string => teamTones[team] ?? "muted";

/** The bands of the picture, from the top, in its own units. */
const energyBand = { top: 18, height: 78 };
const turnBand = { top: 104, height: 8 };
const inputBand = { top: 118, height: 26 };
const height = inputBand.top + inputBand.height;

interface Props {
  readonly timeline: Data;
  /** The ticks at which something differed. */
  readonly marks: readonly number[];
  readonly tick: number;
  onPick(tick: number): void;
}

function Picture({ timeline: { first, last, step, inputs, teams, turns } }: Pick<Props, "timeline">): ReactNode {
  const span = Math.max(1, last - first);
  const mostEnergy = Math.max(1, ...teams.flatMap(({ energy }) => energy.map(Number)));
  const mostInputs = Math.max(1, ...inputs);
  const yOf = (energy: number): number => energyBand.top + energyBand.height * (1 - energy / mostEnergy);
  const bars = inputs.map((sent, at) => {
    const tall = inputBand.height * Math.sqrt(sent / mostInputs);
    return `M${at * step} ${height}v${-tall}h${step * 0.8}v${tall}z`;
  });
  return (
    <svg viewBox={`0 0 ${span} ${height}`} preserveAspectRatio="none" height={height} aria-hidden="true">
      <path className="rule" d={`M0 ${yOf(0)}H${span}`} />
      {teams.map(({ slot, energy }, order) => {
        // Teams start level, so each line lies a little under the last.
        const steps = energy.flatMap((value, at) => (value === null ? [] : `H${at * step}V${yOf(value) + 2 * order}`));
        const start = yOf(energy.find((value) => value !== null) ?? 0) + 2 * order;
        return <path key={slot} className={`energy ${toneOf(slot)}`} d={`M0 ${start}${steps.join("")}H${span}`} />;
      })}
      {turns.map(({ tick, team }, at) => (
        <rect
          key={tick}
          className={toneOf(team)}
          x={tick - first}
          y={turnBand.top}
          width={Math.max(0, (turns[at + 1]?.tick ?? last) - tick)}
          height={turnBand.height}
        />
      ))}
      <path className="inputs" d={bars.join("")} />
    </svg>
  );
}

export function Timeline({ timeline, marks, tick, onPick }: Props): ReactNode {
  const { first, last, teams } = timeline;
  const share = (at: number): number => (100 * (at - first)) / Math.max(1, last - first);
  return (
    <section className="card stack">
      <div className="line wrap">
        <h2 className="grow">Timeline</h2>
        {teams.map(({ slot, name }) => (
          <span key={slot} className={`key ${toneOf(slot)}`}>
            {name}
          </span>
        ))}
      </div>
      <div className="timeline">
        <div className="bands muted" aria-hidden="true">
          {teams.length > 0 && <span style={{ top: energyBand.top + energyBand.height / 2 }}>Health</span>}
          {teams.length > 0 && <span style={{ top: turnBand.top + turnBand.height / 2 }}>Turn</span>}
          <span style={{ top: inputBand.top + inputBand.height / 2 }}>Inputs</span>
        </div>
        <div className="track">
          <Picture timeline={timeline} />
          {marks.map((mark) => (
            <span
              key={mark}
              className={share(mark) > 70 ? "mark error late" : "mark error"}
              style={{ left: `${share(mark)}%` }}
            >
              <span>Tick {count(mark)}</span>
            </span>
          ))}
          <span className="cursor" style={{ left: `${share(tick)}%` }} />
          <input
            type="range"
            aria-label="Tick"
            aria-valuetext={`Tick ${tick}, ${clockOf(tick)}`}
            min={first}
            max={last}
            value={tick}
            onChange={({ target }) => onPick(target.valueAsNumber)}
          />
          <div className="axis muted">
            {[0, 1, 2, 3, 4].map((quarter) => (
              <span key={quarter}>{clockOf(first + ((last - first) * quarter) / 4)}</span>
            ))}
          </div>
        </div>
      </div>
    </section>
  );
}
