import { isAbsolute } from "node:path";
import { type Channel, type Command, CommandError, defineCommand, implement, supply } from "@melange/core";
import { hex64 } from "@melange/core/hash64";
import { object, optional, picklist, string } from "valibot";
import { loadSession } from "./load-session.cjs";
import { type Play, playChannels, playMethods } from "./methods.ts";
import { hashOfList } from "./portable/contributors.ts";
import type { Library } from "./portable/library.ts";
import { readTick } from "./portable/tick-record.ts";
import type { Player } from "./replay/player.ts";
import type { Session } from "./session.ts";
import type { Ticks } from "./ticks.ts";

const actions = ["status", "arm", "disarm", "pause", "resume", "speed", "runto", "restart"] as const;

function playOf({ status: { state, tick, ticks, compared, matched, speed, paused, error } }: Player): Play {
  return { state, tick, ticks, compared, matched, speed, paused, error };
}

async function act(player: Player, library: Library, action: (typeof actions)[number], value = ""): Promise<void> {
  const number = value.trim() ? Number(value) : Number.NaN;
  if (action === "arm") await player.arm(isAbsolute(value) ? value : library.pathOf(value));
  else if (action === "disarm") player.disarm();
  else if (action === "speed") player.control({ speed: number });
  else if (action === "runto") player.control({ runTo: number });
  else if (action === "restart") player.restart(value ? number : undefined);
  else if (action !== "status") player.control({ pause: action === "pause" });
}

function statsOf(ticks: Ticks, { tracker: { serial, history, cost } }: Session): object {
  const record = history.record(history.lastTick);
  const recording = ticks.match?.recording;
  const microseconds = (milliseconds: number): number => Math.round(milliseconds * 10_000) / 10;
  return {
    ...{ inMatch: ticks.match !== undefined, serial, tick: history.lastTick, ticks: history.count },
    ...(record && readTick(record)),
    recording: recording && !recording.ended ? { path: recording.path, ...recording.counts } : null,
    microseconds: { mean: microseconds(cost.total / (cost.ticks || 1)), longest: microseconds(cost.longest) },
  };
}

export function wormsignVerbs(ticks: Ticks, library: Library, session: () => Session): Command[] {
  const methods = implement(playMethods, {
    async "wormsign.arm"({ name }) {
      await session().player.arm(library.pathOf(name));
      return playOf(session().player);
    },
    "wormsign.control"({ disarm, ...controls }) {
      const { player } = session();
      if (disarm) player.disarm();
      else player.control(controls);
      return playOf(player);
    },
    "wormsign.detail"({ tick, serial = ticks.match?.serial }) {
      const { match } = ticks;
      if (!match || serial !== match.serial) throw new CommandError("That match is not running.");
      const record = match.history.detail(tick);
      if (!record)
        throw new CommandError(`Tick ${tick} is not among the last 512. The latest is ${match.history.lastTick}.`);
      return { serial, tick, local: loadSession().readDetail(record) };
    },
  });
  return [
    ...methods,
    defineCommand({
      name: "wormsign.replay",
      summary: "arm <name or full path>, disarm, pause, resume, speed <x>, runto <tick>, restart [tick] or status.",
      params: object({ action: optional(picklist(actions), "status"), value: optional(string()) }),
      words: ["action", "value"],
      async run({ action, value }) {
        await act(session().player, library, action, value);
        return session().player.status;
      },
    }),
    defineCommand({
      name: "wormsign.stats",
      summary: "The latest tick with its hashes, the recording, and what a tick costs.",
      run: () => statsOf(ticks, session()),
    }),
    defineCommand({
      name: "wormsign.contrib",
      summary: "What contributes to the mods hash, with each value at the latest tick.",
      run() {
        const { list, values, faulted } = ticks.contributors;
        const contributors = list.map((entry, index) => ({
          ...entry,
          value: hex64(values, 8 * index),
          faulted: faulted.includes(entry.name),
        }));
        return { listHash: hashOfList(list), contributors };
      },
    }),
    defineCommand({
      name: "wormsign.fpu",
      summary: "The game's floating-point state, and the ticks in which it has changed.",
      run: () => session().tracker.floats.report,
    }),
  ];
}

export function playFeeds(session: () => Session): Channel[] {
  return supply(playChannels, {
    "wormsign.play"(_, feed) {
      const { player } = session();
      let sent = "";
      const refresh = feed.every(200, () => {
        const play = playOf(player);
        if (JSON.stringify(play) !== sent) feed.send(play);
        sent = JSON.stringify(play);
      });
      feed.owned.use(player.onChange.on(refresh));
    },
  });
}
