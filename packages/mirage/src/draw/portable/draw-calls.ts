import { type DisplayList, PLACE, REFERENCE, RGBA, SHAPE, SIZE, textShape } from "./display-list.ts";
import type { Drawing, DrawStage } from "./drawing.ts";
import { vertexCount } from "./geometry.ts";
import { hudShape } from "./hud-list.ts";
import { AXIS_Z, blendModes, COLOUR, modeBits, modeOf, STYLE, spriteWords, X } from "./sprite-list.ts";

/** One thing that a mod has asked to be drawn, for a person or a test to read. */
export interface DrawCall {
  /** The name of the function in `wum.draw`. */
  readonly call: string;
  readonly stage: DrawStage;
  /** Its coordinates and lengths, in the order of the function's parameters. For a mesh, where its origin is. */
  readonly at: readonly number[];
  /** As `#rrggbbaa`. */
  readonly color: string;
  /** A line's width or a text's height. */
  readonly size?: number;
  readonly text?: string;
  readonly filled?: boolean;
  readonly texture?: string;
  readonly mode?: string;
  /** Of a mesh: its counts, and its matrix in the order of `glLoadMatrixf`. */
  readonly vertices?: number;
  readonly triangles?: number;
  readonly model?: readonly number[];
}

type Shapes = readonly (readonly [call: string, coordinates: number])[];

// By the shape's number.
const hudShapes: Shapes = [
  ["hudText", 2],
  ["hudLine", 4],
  ["hudRect", 4],
  ["hudRect", 4],
  ["hudImage", 4],
];
const worldShapes: Shapes = [
  ["text", 3],
  ["line", 6],
  ["box", 6],
  ["sphere", 4],
  ["axes", 4],
  ["quad", 12],
];

const colourOf = (rgba: number): string => `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;

function* shapesOf(list: DisplayList, stage: DrawStage, pathOf: (id: number) => string): Generator<DrawCall> {
  for (let start = 0; start < list.length; start += list.recordLength) {
    const word = (index: number): number => list.records[start + index] as number;
    const [call, coordinates] = (stage === "hud" ? hudShapes : worldShapes)[word(SHAPE)] as Shapes[number];
    yield {
      ...{ call, stage, color: colourOf(word(RGBA)) },
      at: Array.from({ length: coordinates }, (_, index) => word(PLACE + index)),
      ...(call === "hudImage" ? { texture: pathOf(word(REFERENCE)) } : call !== "quad" && { size: word(SIZE) }),
      ...(word(SHAPE) === textShape && { text: list.texts[word(REFERENCE)] }),
      ...(call === "hudRect" && { filled: word(SHAPE) === hudShape.fill }),
    };
  }
}

/** All that is to be drawn at a stage whose callbacks have just run. */
export function drawCallsOf({ layers, meshes, sprites, textures }: Drawing, stage: DrawStage): DrawCall[] {
  const pathOf = (id: number): string => textures.all.get(id)?.path ?? "";
  const calls: DrawCall[] = [
    ...meshes.draws.map(({ geometry, texture, model, rgba, look }) => ({
      ...{ call: "mesh", stage, color: colourOf(rgba), at: model.slice(12, 15), mode: look.blend },
      ...{ vertices: vertexCount(geometry), triangles: geometry.indices.length / 3, model: [...model] },
      ...(texture !== 0 && { texture: pathOf(texture) }),
    })),
    ...layers.flatMap((layer) => (layer.shows(stage) ? [...shapesOf(layer[stage], stage, pathOf)] : [])),
  ];
  for (let start = 0; start < sprites.count * spriteWords; start += spriteWords) {
    const style = sprites.words[start + STYLE] as number;
    calls.push({
      ...{ call: "sprite", stage, color: colourOf(sprites.words[start + COLOUR] as number) },
      at: [...sprites.floats.subarray(start + X, start + AXIS_Z + 1)],
      texture: pathOf(style >> modeBits),
      mode: blendModes[modeOf(style)],
    });
  }
  return calls;
}
