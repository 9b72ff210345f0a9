import {
  type Comparison,
  componentsIn,
  culpritsOf,
  type Difference,
  differenceLines,
  type FileInfo,
  type MatchInfo,
  printable,
  tickMs,
} from "@melange/wormsign/files";

function clock(ticks: number): string {
  const seconds = Math.floor((ticks * tickMs) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const where = (tick: number, culprits: readonly string[]): string =>
  `tick ${tick} (${clock(tick)}), in ${culprits.join(", ") || "the hashes"}`;

const placeOf = (difference: Difference): string => where(difference.tick, culpritsOf(difference));

const rows = (facts: readonly (readonly [string, string])[]): string[] =>
  facts.filter(([, value]) => value).map(([label, value]) => `${label.padEnd(14)}${value}`);

function stateOf({ complete, ended }: MatchInfo): string {
  if (complete) return "complete";
  return `incomplete: ${ended === "crash" ? "the game crashed" : "it is cut off"}, and is read as far as it goes`;
}

function matchLines(match: MatchInfo): string[] {
  const { ticks, firstTick, lastTick } = match;
  return rows([
    ["Recording", stateOf(match)],
    ["Started", match.startUnix ? new Date(match.startUnix * 1000).toLocaleString("sv") : ""],
    ["Match", [match.online ? "online" : "offline", match.level, match.scheme].filter(Boolean).join(", ")],
    ["Land", match.land],
    ["Teams", match.teams.join(", ")],
    ["Ticks", ticks > 0 ? `${ticks} (${firstTick} to ${lastTick}, ${clock(ticks)})` : "0"],
    ["Inputs", `${match.inputs} local, ${match.remoteInputs} remote`],
    ["Content mods", match.contentHash || "none"],
    ["Contributors", match.contributors.join(", ")],
    ["Made by", `Melange ${match.melange}, game build ${match.exeBuild}`],
    ["Pinned", match.pinned ? "yes" : ""],
    ...match.divergences.map(({ source, tick, compMask, contrib }) => {
      const culprits = [...componentsIn(compMask), ...(contrib ? [contrib] : [])];
      return ["Desync", `at ${where(tick, culprits)}, with ${source === "peer" ? "a peer" : "a replay"}`] as const;
    }),
  ]);
}

export function infoLines({ match, desync }: FileInfo): string[] {
  const lines = match ? matchLines(match) : ["It holds no recording."];
  if (!desync) return lines.map(printable);
  const { difference, correlation, source, peer } = desync;
  const against = source === "replay" ? "a recording in replay" : `the peer ${peer}`;
  const headline = `Desync at ${placeOf(difference)}, with ${against}`;
  return [headline, ...differenceLines(difference, correlation), "", ...lines].map(printable);
}

export function comparisonLines({ agreeing, lastTicks, modsCompared, setup, difference }: Comparison): string[] {
  const [first, second] = lastTicks;
  const setupLines = setup.map(({ path, ours, theirs }) => `# setup ${path} ${ours} -> ${theirs}`);
  const lines = difference
    ? [`First difference at ${placeOf(difference)}`, ...setupLines, ...differenceLines(difference)]
    : [
        `No difference in the ${agreeing} ticks that both hold.`,
        ...(first === second ? [] : [`The first ends at tick ${first}, and the second at tick ${second}.`]),
        ...(modsCompared ? [] : ["They have different contributors, so only the engine hashes are compared."]),
        ...setupLines,
      ];
  return lines.map(printable);
}
