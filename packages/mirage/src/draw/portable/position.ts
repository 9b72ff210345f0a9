import { type Input, type Table, t } from "@melange/sandbox";

export type Position = readonly [x: number, y: number, z: number];

const coordinate = t.optional(t.number);

export const readPosition = (table: Table): Position => [
  table.field("x", coordinate) ?? table.item(0, coordinate) ?? 0,
  table.field("y", coordinate) ?? table.item(1, coordinate) ?? 0,
  table.field("z", coordinate) ?? table.item(2, coordinate) ?? 0,
];

/** A point in the world, by name or in order. A coordinate that is left out is 0. */
export const position: Input<Position> = {
  lua: "{ x: number, y: number, z: number }|number[]",
  ts: "{ x: number; y: number; z: number } | ArrayLike<number>",
  expected: "a position",
  table: readPosition,
};
