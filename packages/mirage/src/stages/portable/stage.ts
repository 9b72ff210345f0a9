import { type Setting, setting } from "@melange/core";

/** In the order in which they run. */
export const stageNames = ["World", "WorldLate", "PostWorld", "Hud", "Final"] as const;
export type Stage = (typeof stageNames)[number];

/** A slot of the game's draw list: before or after one of its buckets. */
export interface SlotId {
  readonly side: "pre" | "post";
  readonly bucket: number;
}

const usualSlots: Readonly<Record<Stage, SlotId>> = {
  World: { side: "pre", bucket: 44 },
  WorldLate: { side: "pre", bucket: 50 },
  PostWorld: { side: "pre", bucket: 50 },
  Hud: { side: "post", bucket: 163 },
  Final: { side: "post", bucket: 164 },
};
const lastBucket = 1023;

export const stageIds: Setting<readonly string[]> = setting.list(
  [],
  "For testing: moves stages to other slots of the game's draw list, as in World=pre44,Hud=post163.",
);

/** Where each stage runs. One `mistake` among the moves voids them all. */
export function placeStages(moves: readonly string[]): { slots: Record<Stage, SlotId>; mistake?: string } {
  const slots = { ...usualSlots };
  for (const move of moves) {
    const [, name = "", side = "", bucket] =
      /^(\w+)=(pre|post)(\d+)$/.exec(move.replace(/\s/g, "").toLowerCase()) ?? [];
    const stage = stageNames.find((known) => known.toLowerCase() === name);
    if (!stage || Number(bucket) > lastBucket) return { slots: { ...usualSlots }, mistake: move };
    slots[stage] = { side: side as SlotId["side"], bucket: Number(bucket) };
  }
  return { slots };
}
