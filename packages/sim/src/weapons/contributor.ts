import type { Hash64 } from "@melange/core/hash64";
import type { Memory } from "@melange/native/layout";
import type { Clone } from "./clones.ts";
import { storedTypes } from "./containers.ts";
import type { CloneEvents } from "./events.ts";
import type { ClonePlan } from "./plan.ts";

const maxFields = 128;
const maxCharacters = 64;

export interface HashedMatch {
  readonly clones: {
    readonly live: readonly Pick<Clone, "container" | "changed">[];
    readonly held: Pick<Clone, "k" | "baseId"> | undefined;
  };
  readonly events: Pick<CloneEvents, "fires" | "explosions" | "extras">;
}

function feedString(hash: Hash64, memory: Memory, characters: number): void {
  let length = 0;
  while (characters !== 0 && length < maxCharacters && memory.u8(characters + length) !== 0) length++;
  hash.u32(length);
  for (let index = 0; index < length; index++) hash.u8(memory.u8(characters + index));
}

/** What `melange.weapons` adds to a tick's hash. `match` is undefined if this one runs without mods. */
export function feedWeapons(hash: Hash64, memory: Memory, planned: readonly ClonePlan[], match?: HashedMatch): void {
  const [live, held] = [match?.clones.live ?? [], match?.clones.held];
  hash.u8(live.length > 0 ? 1 : 0).u32(held?.k ?? -1);
  for (const { baseId } of planned) hash.u32(baseId).u8(baseId === held?.baseId ? 1 : 0);
  const events = match?.events;
  hash.u32(events?.fires ?? 0);
  hash.u32(events?.explosions ?? 0);
  hash.u32(events?.extras ?? 0);
  let fed = 0;
  for (const { container, changed } of live) {
    for (const { offset, type } of changed) {
      if (fed++ === maxFields) return;
      const address = container.address + offset;
      if (type === "str") feedString(hash, memory, memory.u32(address));
      else for (let index = 0; index < storedTypes[type].size; index++) hash.u8(memory.u8(address + index));
    }
  }
}
