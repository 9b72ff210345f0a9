import { type Picture, readImage } from "../image.ts";
import type { Primitive } from "../mesh/mesh.ts";
import type { MeshImage } from "./parts.ts";

type Spot = readonly [x: number, y: number];

export interface Island {
  readonly id: number;
  readonly shape: string;
  readonly triangles: number;
  readonly vertices: number;
  /** The least u and v, then the greatest. */
  readonly uvBounds: readonly number[];
  /** Left, top, right and bottom, in the texture's own pixels. */
  readonly pixelBounds: readonly number[];
  readonly color: string;
}

export interface UvLayout {
  readonly original: Picture;
  readonly layout: Picture;
  readonly layoutScale: number;
  readonly outOfRangeUvs: boolean;
  readonly islands: readonly Island[];
}

const colours = ["#ff4040", "#30d030", "#4080ff", "#ffd020", "#ff40ff", "#20e0e0", "#ff8020", "#a060ff"];
const smallestLayout = 512;

/** The triangles, as three indices each, in groups that are joined by their vertices. */
function islandsOf({ indices, positions }: Primitive): Uint32Array[][] {
  const leaders = Uint32Array.from({ length: positions.length / 3 }, (_, index) => index);
  const leaderOf = (vertex: number): number => {
    let at = vertex;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at] as number] as number;
    return at;
  };
  const triangles = Array.from({ length: indices.length / 3 }, (_, index) =>
    indices.subarray(index * 3, index * 3 + 3),
  );
  for (const corners of triangles)
    for (const corner of corners) leaders[leaderOf(corner)] = leaderOf(corners[0] as number);
  return [...Map.groupBy(triangles, (corners) => leaderOf(corners[0] as number)).values()];
}

function enlarged({ width, height, channels, pixels }: Picture, scale: number): Picture {
  const result = { width: width * scale, height: height * scale, channels: 4 as const };
  const larger = new Uint8Array(result.width * result.height * 4).fill(255);
  for (let place = 0; place < larger.length / 4; place++) {
    const from = Math.floor(place / result.width / scale) * width + Math.floor((place % result.width) / scale);
    for (let channel = 0; channel < channels; channel++)
      larger[place * 4 + channel] = pixels[from * channels + channel] as number;
  }
  return { ...result, pixels: larger };
}

/** It wraps round the edges, as the texture does. */
function drawLine({ width, height, pixels }: Picture, from: Spot, to: Spot, colour: readonly number[]): void {
  const [across, down] = [(to[0] - from[0]) * width, (to[1] - from[1]) * height];
  const steps = Math.min(Math.ceil(Math.hypot(across, down)), 4 * (width + height)) || 1;
  const pixelOf = (value: number, side: number): number =>
    value === side ? side - 1 : ((Math.floor(value) % side) + side) % side;
  for (let step = 0; step <= steps; step++) {
    const x = pixelOf(from[0] * width + (across * step) / steps, width);
    pixels.set(colour, 4 * (x + width * pixelOf(from[1] * height + (down * step) / steps, height)));
  }
}

/** Shows where the triangles lie on a texture, to paint by. V runs up the picture. */
export function uvLayout({ image, usedBy }: MeshImage): UvLayout {
  const original = readImage(image);
  const { width, height } = original;
  const layoutScale = Math.ceil(smallestLayout / Math.max(width, height));
  const layout = enlarged(original, layoutScale);
  const islands: Island[] = [];
  for (const { primitive } of new Map(usedBy.map((shape) => [shape.node, shape])).values()) {
    const { texCoords, name } = primitive;
    if (!texCoords) continue;
    const uvOf = (vertex: number, axis: number): number => texCoords[vertex * 2 + axis] as number;
    for (const triangles of islandsOf(primitive)) {
      const color = colours[islands.length % colours.length] as string;
      const ink = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16)).concat(255);
      for (const corners of triangles) {
        const spots = [...corners].map((vertex): Spot => [uvOf(vertex, 0), 1 - uvOf(vertex, 1)]);
        for (const [index, spot] of spots.entries()) drawLine(layout, spot, spots.at(index - 1) as Spot, ink);
      }
      const vertices = [...new Set(triangles.flatMap((corners) => [...corners]))];
      const extreme = (pick: typeof Math.min, axis: number): number =>
        vertices.map((vertex) => uvOf(vertex, axis)).reduce((a, b) => pick(a, b));
      const uvBounds = [
        extreme(Math.min, 0),
        extreme(Math.min, 1),
        extreme(Math.max, 0),
        extreme(Math.max, 1),
      ] as const;
      const [left, bottom, right, top] = uvBounds;
      const pixelBounds = [
        ...[left * width, (1 - top) * height].map(Math.floor),
        ...[right * width, (1 - bottom) * height].map(Math.ceil),
      ];
      const counts = { triangles: triangles.length, vertices: vertices.length };
      islands.push({ id: islands.length, shape: name, ...counts, uvBounds, pixelBounds, color });
    }
  }
  const outOfRangeUvs = islands.some(({ uvBounds }) => uvBounds.some((value) => value < -1e-3 || value > 1.001));
  return { original, layout, layoutScale, outOfRangeUvs, islands };
}
