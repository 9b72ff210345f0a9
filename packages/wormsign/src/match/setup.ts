// The fingerprint of a match's setup, by which a replay knows that it is the same match.
import { Hash64 } from "@melange/core/hash64";
import { decodeGameText, setupContainers, setupVariables } from "@melange/engine/bindings";
import type { Variables } from "@melange/engine/state";
import type { Memory } from "@melange/native/layout";

export type Setup = Record<string, unknown>;
export const setupVersion = 1;

const maxTextBytes = 256;
const smallestPointer = 0x1_0000;

/** What a pointer leads to, if that looks like text. */
function textAt(memory: Memory, address: number): Buffer | undefined {
  const bytes = memory.terminatedBytes(address, maxTextBytes);
  const ends = bytes.length < maxTextBytes && memory.isReadable(address + bytes.length, 1);
  return ends && bytes.every((byte) => byte >= 0x20 || byte === 9) ? Buffer.from(bytes) : undefined;
}

/** Hashes fields of unknown types so that where things lie in memory makes no difference. */
function walk(memory: Memory, object: number, from: number, end: number, skipped: readonly number[] = []): Hash64 {
  const hash = new Hash64();
  for (let offset = from; offset < end; offset += 4) {
    if (skipped.includes(offset)) continue;
    const value = memory.u32(object + offset);
    hash.u32(offset);
    if (value < smallestPointer) hash.u32(value);
    else {
      const text = textAt(memory, value)?.toString("latin1");
      hash.text(text === undefined ? "P" : `S${text}`);
    }
  }
  return hash;
}

export function readSetup(memory: Memory, variables: Pick<Variables, "get">): Setup {
  const containerOf = ({ variable, bytes }: { variable: string; bytes: number }): number => {
    const address = (variables.get(variable, "Container") as { addr: number } | null | undefined)?.addr ?? 0;
    return memory.isReadable(address, bytes) ? address : 0;
  };
  const nameAt = (field: number): string => decodeGameText(textAt(memory, memory.u32(field)) ?? Buffer.alloc(0));
  const setup: Setup = { v: setupVersion };
  for (const [key, name] of Object.entries(setupVariables)) setup[key] = variables.get(name, "String") ?? "";
  // `levelSim` is the hash of a level's own sim script, which no level has.
  Object.assign(setup, { schemeName: "", levelSim: "", teams: [] });

  const { scheme, init } = setupContainers;
  const rules = containerOf(scheme);
  if (rules) {
    const settings = memory.bytes(rules + scheme.settings, scheme.bytes - scheme.settings);
    setup.schemeName = nameAt(rules + scheme.fields);
    setup.scheme = walk(memory, rules, scheme.fields, scheme.fieldsEnd).bytes(settings).hex;
    setup.schemeRaw = Buffer.from(settings).toString("hex");
  }
  const game = containerOf(init);
  if (game) {
    setup.init = walk(memory, game, init.fields, init.fieldsEnd, init.references).u32(
      memory.u32(game + init.fieldsEnd),
    ).hex;
    setup.teams = init.teams
      .slice(0, memory.u32(game + init.fields))
      .map(({ name, worms }) => ({ name: nameAt(game + name), worms: memory.u32(game + worms) }));
  }
  return setup;
}

const compared = [...Object.keys(setupVariables), "schemeName", "scheme", "init", "levelSim"];

function fieldsOf(setup: Setup): Map<string, unknown> {
  const fields = new Map(compared.map((key) => [key, setup[key]]));
  if (!Array.isArray(setup.teams)) return fields;
  fields.set("the number of teams", setup.teams.length);
  setup.teams.forEach((team, index) => {
    fields.set(`the name of team ${index + 1}`, team?.name).set(`the worms of team ${index + 1}`, team?.worms);
  });
  return fields;
}

/** The first thing in which the match is not the recorded one. What the recording lacks is passed over. */
export function setupDifference(recorded: Setup | undefined, ours: Setup): string | undefined {
  if (recorded?.v !== setupVersion) return undefined;
  const live = fieldsOf(ours);
  for (const [name, value] of fieldsOf(recorded)) {
    if (value === undefined || value === live.get(name)) continue;
    return `${name} is ${JSON.stringify(live.get(name) ?? null)}, and was ${JSON.stringify(value)}`;
  }
  return undefined;
}
