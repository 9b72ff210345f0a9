import { ApiError, type Input, type Table, t, within } from "@melange/sandbox";
import { colour } from "./colour.ts";
import type { MeshLook } from "./mesh-list.ts";
import { type Position, position, readPosition } from "./position.ts";

/** An argument whose meaning depends on another's. */
export type Undecided = number | string | Table | undefined;

const same = <Value>(value: Value): Value => value;

export const undecided = (lua: string, expected: string): Input<Undecided> => ({
  ...{ lua, ts: "unknown", expected },
  ...{ nil: () => undefined, number: same, string: same, table: same },
});

export function decide<Value>(name: string, value: Undecided, type: Input<Value>): Value {
  try {
    if (value === undefined && type.nil) return type.nil();
    if (typeof value === "number" && type.number) return type.number(value);
    if (typeof value === "string" && type.string) return type.string(value);
    if (typeof value === "object" && type.table) return type.table(value);
  } catch (error) {
    throw within(name, error);
  }
  const kind = value === undefined ? "nil" : typeof value === "object" ? "table" : typeof value;
  throw new ApiError(`${name}: ${type.expected} expected, got ${kind}`);
}

export const numberList: Input<Table> = {
  lua: "number[]",
  ts: "ArrayLike<number>",
  expected: "a list of numbers",
  table: same,
};
export const vertexFormat = t.optional(t.choice("pnt", "pntc"), "pnt");

const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const place = t.optional<Position>(position, [0, 0, 0]);
const yaw = t.optional(t.number, 0);
const scale = t.optional<Position>(
  { ...position, expected: "a number or {x, y, z}", number: (size) => [size, size, size] },
  [1, 1, 1],
);

function placed(table: Table): number[] {
  const at = table.field("pos", place);
  const size = table.field("scale", scale);
  const angle = table.field("yaw", yaw);
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const matrix = identity.slice();
  matrix[0] = cos * size[0];
  matrix[2] = -sin * size[0];
  matrix[5] = size[1];
  matrix[8] = sin * size[2];
  matrix[10] = cos * size[2];
  for (let axis = 0; axis < 3; axis++) matrix[12 + axis] = at[axis] as number;
  return matrix;
}

export const model: Input<readonly number[]> = {
  lua: "number[]|{ pos?: table, yaw?: number, scale?: number|table }",
  ts: `ArrayLike<number> | { pos?: ${position.ts}; yaw?: number; scale?: number | ${position.ts} }`,
  expected: "16 numbers or {pos, yaw, scale}",
  nil: () => identity,
  table(table): number[] {
    const { length } = table;
    if (length !== 0 && length !== 16) throw new ApiError(`${model.expected} expected, got a list of ${length}`);
    const matrix = length === 0 ? placed(table) : identity.map((_, index) => table.item(index, t.number));
    for (const value of matrix) if (!Number.isFinite(Math.fround(value))) throw new ApiError("finite numbers expected");
    return matrix;
  },
};

const direction: Input<Position> = {
  ...position,
  table(table): Position {
    const [x, y, z] = readPosition(table);
    const length = Math.hypot(x, y, z);
    if (!(length > 1e-6 && length < Number.POSITIVE_INFINITY)) throw new ApiError("a direction with a length expected");
    return [x / length, y / length, z / length];
  },
};

/** The light is the one that the game's land has. */
const plainLook: MeshLook = {
  ...{ lit: true, light: [0, 0.936, -0.351], ambient: 0.6 },
  ...{ blend: "alpha", depthWrite: true, cull: true, xray: false },
};

const lookFields = {
  lit: t.optional(t.boolean, plainLook.lit),
  light: t.optional(direction, plainLook.light),
  ambient: t.optional(
    { ...t.number, number: (level: number) => Math.min(Math.max(level || 0, 0), 1) },
    plainLook.ambient,
  ),
  blend: t.optional(t.choice("alpha", "additive"), plainLook.blend),
  depthWrite: t.optional(t.boolean, plainLook.depthWrite),
  cull: t.optional(t.boolean, plainLook.cull),
  xray: t.optional(t.boolean, plainLook.xray),
};

export const keptOptions = t.optional<MeshLook>(t.onlyOptions(lookFields), plainLook);
export const listOptions = t.optional(t.onlyOptions({ ...lookFields, color: colour, format: vertexFormat }), {
  ...plainLook,
  color: -1,
  format: "pnt" as const,
});
