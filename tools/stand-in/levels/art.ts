// The themes' material files, and the bundle with their textures and the meshes of details.
import type { Theme } from "@melange/erg/model";
import { addImage, addMesh, addObject, type MeshNode, newBundle, type Picture, writeXom } from "@melange/sieve";
import { materials } from "./designs.ts";

/** For each material, the colour of its top and, after a slash, of its sides. Then that of the theme's trees. */
const colours: Readonly<Record<Theme, string>> = {
  WILDWEST: "dfa95c/c98a48 c9713f a8502f ecd193 f3e9d2 c8372d 8a5a33 5b5651 4e8a45",
  CAMELOT: "62ad3e/5a9138 80593a 7d7f84 e2d29a b4b5b0/9b9d9c 3f5fae 9a6b3c c23a36 2f7338",
  PIRATE: "58bb4c/4fa043 b08c55 5b5354 f4e3a8 d9cbb0 a33b2c 96643a ff6a1f 279a4a",
  ARCTIC: "f5f9ff/dfeaf7 b4cfe8 6f7f96 cfe6f5 e4f1fb c0392b 7a5a40 86d3f2 2c6355",
  ARABIAN: "e8c374 d3a254 b07f45 f2dfa6 f4ead4 2fa3a0 8a5a33 d9a521 4c9a4a",
  PREHISTORIC: "7f9c35/6f8630 7a4f2c 6a5d55 c9b47c e3d9bd 8c6a3a 6b4526 e8501c 3b7a2e",
  BUILDING: "9a9a96 8b6b47 6c6e73 c9b88e b5523a 4a5560 c49a58 f2c21b 4f8a45",
  ENGLAND: "54a83f/4c8c38 6f4f34 e4e2d6 d8c898 a8493a 555c66 84603a d42a2a 37803a",
  HORROR: "4e5f45/444f3c 40342f 4a4756 77705f 6d6a78 3b2a4d 4d3828 8fd13a 33402f",
  LUNAR: "b9bac2 94959f 6d6e7a d0d0d6 e8ecf0 d1a23a 7b8494 47e0c4 8a62c9",
  WAR: "6f7d3e/646b39 6b5238 6d6c68 b8a678 8f8f86 4f5a3a 7a5c38 b3372b 47602f",
};

const capitalised = (theme: string): string => theme.charAt(0) + theme.slice(1).toLowerCase();
export const materialFileOf = (theme: Theme): string => `Theme${capitalised(theme)}\\Theme${capitalised(theme)}.txt`;
export const treeOf = (theme: Theme): string => `${theme}1`;

/** A texture's name ends in its colour, so that the stand-in can draw a level without reading the bundle. */
export function texturesOf(theme: Theme, material: number): [top: string, side: string] {
  const [top, side = top] = (colours[theme].split(" ")[material] ?? "").split("/");
  return [`${materials[material]}_${top}`, `${materials[material]}_${side}`];
}

function grainy(colour: string): Picture {
  const [side, channels] = [8, Buffer.from(colour, "hex")];
  const shade = (pixel: number): number => 0.95 + ((pixel * 37 + (pixel >> 3) * 11) % 13) / 130;
  const pixels = Uint8Array.from({ length: side * side * 3 }, (_, at) =>
    Math.min(255, (channels[at % 3] ?? 0) * shade(Math.floor(at / 3))),
  );
  return { width: side, height: side, channels: 3, pixels };
}

type Outline = readonly (readonly [radius: number, height: number])[];

/** An outline turned about the y axis, in world units. */
function lathed(name: string, outline: Outline): MeshNode[] {
  const sides = 8;
  const ring = (radius: number, y: number): number[] =>
    Array.from({ length: sides }, (_, side) => (side * 2 * Math.PI) / sides).flatMap((angle) => [
      radius * Math.sin(angle),
      y,
      radius * Math.cos(angle),
    ]);
  const indices = Array.from({ length: (outline.length - 1) * sides }, (_, low) => {
    const next = low - (low % sides) + ((low + 1) % sides);
    return [low, next, next + sides, low, next + sides, low + sides];
  });
  const positions = Float32Array.from(outline.flatMap(([radius, y]) => ring(radius, y)));
  const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  return [{ name, matrix, children: [], primitives: [{ name, positions, indices: Uint32Array.from(indices.flat()) }] }];
}

const tree: Outline = [
  [4, 0],
  [4, 18],
  [24, 18],
  [9, 42],
  [17, 42],
  [0, 72],
];
const things: readonly [name: string, colour: string, outline: Outline][] = [
  [
    "OilDrum",
    "c23a2e",
    [
      [0, 0],
      [9, 0],
      [9, 24],
      [0, 24],
    ],
  ],
  [
    "Landmine",
    "44484f",
    [
      [0, 0],
      [7, 1],
      [7, 4],
      [2, 6],
      [0, 9],
    ],
  ],
  [
    "CheesyGrinWorm",
    "f2a7a0",
    [
      [0, 0],
      [6, 2],
      [4, 10],
      [6, 17],
      [4, 23],
      [0, 25],
    ],
  ],
];

/** By path from `Data`, for the themes given. */
export function artFiles(themes: readonly Theme[]): Map<string, Uint8Array> {
  const [bundle, files, textures] = [newBundle(), new Map<string, Uint8Array>(), new Set<string>()];
  for (const theme of themes) {
    const records = materials.map((name, index) => {
      const [top, side] = texturesOf(theme, index);
      textures.add(top).add(side);
      return [top, side, side, "NULL", name, "0", ""].join("\r\n");
    });
    files.set(`Themes/${materialFileOf(theme).replace("\\", "/")}`, Buffer.from(records.join("\r\n")));
  }
  for (const name of textures) addImage(bundle, name, grainy(name.slice(-6)), { mips: false });
  for (const [name, colour, outline] of [
    ...things,
    ...themes.map((theme) => [treeOf(theme), colours[theme].slice(-6), tree] as const),
  ]) {
    const stage = addObject(bundle, "XOglTextureMap", {
      Texture: addImage(bundle, `${name}_${colour}`, grainy(colour), { mips: false }),
    });
    addMesh(bundle, name, lathed(name, outline), {
      shader: addObject(bundle, "XSimpleShader", { TextureStages: [stage] }),
    });
  }
  return files.set("Bundles/Bundl20.xom", writeXom(bundle));
}
