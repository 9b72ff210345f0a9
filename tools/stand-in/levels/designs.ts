// The stand-in's levels, as functions of a place in map units. The sea is at height 0, and the land within 26 of the middle.
import type { Theme } from "@melange/erg/model";

/** Every theme has these materials, in this order. */
export const materials = ["Ground", "Soil", "Rock", "Shore", "Wall", "Roof", "Wood", "Accent"] as const;
export type MaterialName = (typeof materials)[number];

type Spot = readonly [x: number, z: number];

export interface Design {
  readonly name: string;
  readonly title: string;
  readonly theme: Theme;
  /** What the voxel with this centre is made of, if it is solid. */
  at(x: number, y: number, z: number): MaterialName | undefined;
  /** Each stands on the highest solid voxel of its column. */
  readonly spawns: readonly Spot[];
  readonly mines: readonly Spot[];
  readonly drums: readonly Spot[];
  readonly trees: readonly Spot[];
  /** How high the land on the horizon rises, from 0 to 1. Without it, there is only sea. */
  readonly hills?: number;
}

const { abs, atan2, cos, floor, hypot, max, min, sin } = Math;

export const ripple = (x: number, z: number): number =>
  (sin(x * 0.31 + cos(z * 0.23) * 2) + sin(z * 0.37 + x * 0.11 + 1)) / 2;

/** 1 within `inner` of the middle, falling smoothly to 0 at `outer`. */
function mound(distance: number, inner: number, outer: number): number {
  const part = min(1, max(0, (outer - distance) / (outer - inner)));
  return part * part * (3 - 2 * part);
}

function land(y: number, height: number): MaterialName | undefined {
  if (y > height) return undefined;
  if (height < 2) return "Shore";
  return height - y < 1 ? "Ground" : height - y < 3 ? "Soil" : "Rock";
}

const mesa: Design = {
  // Packs' registry entries are copied from this key, and the game falls back on it.
  name: "DinerMight",
  title: "Roadside Mesa",
  theme: "WILDWEST",
  at(x, y, z): MaterialName | undefined {
    if (abs(x) < 5 && abs(z - 10) < 3 && y > 3 && y < 7) {
      if (y > 6) return "Roof";
      const isOpening = (abs(x) < 1 && z < 8) || (floor(y) === 4 && abs(abs(x) - 3) < 1);
      return (abs(x) > 4 || abs(z - 10) > 2) && !isOpening ? "Wall" : undefined;
    }
    const rough = ripple(x * 2, z * 2);
    const butte = max(12 * mound(hypot(x + 12, z + 9) + rough, 4.5, 8), 9 * mound(hypot(x - 12, z + 9) + rough, 5, 8));
    const isArch = abs(x) < 9 && abs(z + 9) < 2 && y < 11 - x / 8 && y > 9 - (x * x) / 14 - x / 8;
    const plain = 5.2 * mound(hypot(x, z * 1.1) + rough, 19, 26) - 2;
    if ((y < butte && butte > plain && butte > 3) || isArch)
      return y > butte - 1 && !isArch ? "Ground" : floor(y / 2) % 2 ? "Rock" : "Soil";
    return y < plain && plain > 2 && abs(z - 3) < 2 ? "Accent" : land(y, plain);
  },
  spawns: [
    [-12, -9],
    [12, -9],
    [-14, 8],
    [14, 8],
    [0, 10],
    [0, -2],
    [-8, 14],
    [0, -16],
  ],
  mines: [
    [-7, 3],
    [9, 2],
  ],
  drums: [
    [7, 11],
    [-7, 9],
  ],
  trees: [
    [-17, 0],
    [17, -1],
    [7, 16],
    [-4, -15],
  ],
  hills: 1,
};

const castle: Design = {
  name: "CastleGreen",
  title: "Castle Green",
  theme: "CAMELOT",
  at(x, y, z): MaterialName | undefined {
    const [square, tower, isMerlon] = [
      max(abs(x), abs(z)),
      hypot(abs(x) - 9, abs(z) - 9),
      (floor(x) + floor(z)) % 2 === 0,
    ];
    if (y > 4) {
      if (tower < 3.2 && y < (tower > 2.2 && isMerlon ? 12 : 11)) return "Wall";
      const isGate = abs(x) < 2 && z > 0 && y < 7;
      if (square > 8 && square < 10 && !isGate && y < (square > 9 && isMerlon ? 9 : 8)) return "Wall";
      if (square < 3 && y < 11) return "Wall";
      if (y > 11 && square < 15 - y + 0.1) return "Roof";
    }
    const height = 6.2 * mound(hypot(x, z) + ripple(x, z) * 1.5, 15, 27) - 2;
    return abs(x) < 2 && z > 3 && y < height && y > height - 1 && height > 1 ? "Wood" : land(y, height);
  },
  spawns: [
    [-9, -9],
    [9, 9],
    [9, -9],
    [-9, 9],
    [-16, 0],
    [16, 0],
    [0, -16],
    [0, 15],
  ],
  mines: [
    [-6, 0],
    [5, 0],
  ],
  drums: [
    [4, 13],
    [-5, 13],
  ],
  trees: [
    [-15, 7],
    [15, -7],
    [-6, -16],
    [7, -15],
    [15, 6],
  ],
  hills: 0.8,
};

const atoll: Design = {
  name: "PalmAtoll",
  title: "Palm Atoll",
  theme: "PIRATE",
  at(x, y, z): MaterialName | undefined {
    const [fromMiddle, fromCrater] = [hypot(x, z), hypot(x, z + 13)];
    const reef = (5.2 + sin(atan2(z, x) * 3)) * mound(abs(fromMiddle - 17 + ripple(x, z)), 2, 8) - 2;
    const cone = min(13.5 - fromCrater * 1.25 + ripple(x * 3, z * 3) / 2, 5 + fromCrater * 2);
    if (y < cone && cone > reef && cone > 1) return fromCrater < 2 && y > cone - 1 ? "Accent" : "Rock";
    const isDeck = floor(y) === 1 && ((abs(x) < 1 && z > 2 && z < 14) || (abs(x) < 4 && abs(z - 3) < 2));
    const isPile = y < 1 && abs(abs(x) - 3.5) < 0.1 && abs(abs(z - 3) - 1.5) < 0.1;
    return land(y, reef) ?? (isDeck || isPile ? "Wood" : undefined);
  },
  spawns: [
    [-17, 0],
    [17, 0],
    [-12, 12],
    [12, 12],
    [-14, -10],
    [14, -10],
    [0, 17],
    [0, 3],
  ],
  mines: [
    [-6, 16],
    [16, 6],
  ],
  drums: [
    [2, 3],
    [-16, 6],
  ],
  trees: [
    [-17, -4],
    [17, -4],
    [7, 16],
    [-9, 14],
    [15, 9],
  ],
};

const peaks: Design = {
  name: "FrostPeaks",
  title: "Frost Peaks",
  theme: "ARCTIC",
  at(x, y, z): MaterialName | undefined {
    const side = x < 0 ? -1 : 1;
    const igloo = hypot(abs(x) - 13, y - 3, z - side * 11);
    if (y > 3 && igloo < 4)
      return igloo > 2.6 && !(abs(z - side * 11) < 1 && abs(x) < 13 && y < 5) ? "Wall" : undefined;
    const floe = 5.2 * mound(hypot((abs(x) - 14) * 1.7, z) + ripple(x, z), 15, 22) - 2;
    const peak = min(12, 16 - hypot(abs(x) - 14, z + side * 4) * 1.6 + ripple(x * 3, z * 3));
    const deck = 8.5 - (x * x) / 40;
    const isBridge = abs(x) < 11 && abs(z + x * 0.3) < 2 && y < deck && y > deck - 2;
    return land(y, peak > 3 ? max(floe, peak) : floe) ?? (isBridge ? "Accent" : undefined);
  },
  spawns: [
    [-14, 4],
    [14, -4],
    [-19, -5],
    [19, 5],
    [-13, 14],
    [13, -14],
    [-4, 1],
    [3, -1],
  ],
  mines: [
    [-9, -4],
    [8, 4],
  ],
  drums: [
    [0, 0],
    [18, -12],
  ],
  trees: [
    [-18, 12],
    [-19, -9],
    [19, 9],
    [10, -13],
  ],
  hills: 0.9,
};

export const designs: readonly Design[] = [mesa, castle, atoll, peaks];
