import { type Detail, readDetail } from "./detail.ts";
import type { Recording } from "./recording.ts";
import { tickMs } from "./tick-record.ts";

/** A match at a glance. Each list has a value for every `step` ticks, from `first` on. */
export interface Timeline {
  readonly first: number;
  readonly last: number;
  readonly step: number;
  /** Ours and the other players'. */
  readonly inputs: readonly number[];
  /** These two are empty without detail records. */
  readonly teams: readonly { readonly slot: number; readonly name: string; readonly energy: (number | null)[] }[];
  readonly turns: readonly { readonly tick: number; readonly team: number }[];
}

const maxSteps = 300;
const maxTurns = 5000;
const teamOffset = 12;

function teamName({ setup }: Recording, slot: number): string {
  const name: unknown = Array.isArray(setup?.teams) && setup.teams[slot]?.name;
  return typeof name === "string" && name ? name : `Team ${slot + 1}`;
}

function energyOf({ worms }: Detail, slot: number): number {
  return worms.reduce((sum, { team, active, energy }) => sum + (active && team === slot ? Number(energy) : 0), 0);
}

export function timelineOf(recording: Recording): Timeline {
  const { first, last } = recording.ticks;
  const step = Math.ceil((last - first + 1) / maxSteps);
  const steps = Math.ceil((last - first + 1) / step);
  const stepOf = (tick: number): number => Math.max(0, Math.min(steps - 1, Math.floor((tick - first) / step)));

  const inputs = new Array<number>(steps).fill(0);
  for (const type of ["INPT", "RMTI"] as const) {
    for (const { effectTime } of recording.each(type)) (inputs[stepOf(effectTime / tickMs)] as number)++;
  }

  const samples = new Array<Detail | undefined>(steps).fill(undefined);
  const turns: { tick: number; team: number }[] = [];
  for (const record of recording.details()) {
    const tick = record.readUInt32LE();
    const team = record.readInt32LE(teamOffset);
    samples[stepOf(tick)] ??= readDetail(record);
    if (team !== turns.at(-1)?.team && turns.length < maxTurns) turns.push({ tick, team });
  }
  const slots = new Set(
    samples.flatMap((detail) => detail?.worms.filter(({ active }) => active) ?? []).map(({ team }) => Number(team)),
  );
  const teams = [...slots]
    .sort((a, b) => a - b)
    .map((slot) => ({
      slot,
      name: teamName(recording, slot),
      energy: samples.map((detail) => (detail ? energyOf(detail, slot) : null)),
    }));
  return { first, last, step, inputs, teams, turns };
}
