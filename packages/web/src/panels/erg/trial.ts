// Made-up levels and strokes, for tests and benchmarks. Nothing here needs a browser.
import { cellCount, type Frame, filled, type Level, type Scene, type Vec3 } from "@melange/erg/model";
import { Raycaster, Vector3 } from "three";
import { MapDocument } from "./edit/document.ts";
import { type Brush, largestBrush, Stroke } from "./edit/sculpt.ts";
import { Land, type LandHit, pickLand } from "./view/land.ts";

/** Rolling hills of two materials, in `across` by `across` frames, of which the first starts at the origin. */
export function hills(across: number, size: Vec3): Level {
  const [wide, high, deep] = size;
  const folder: Omit<Frame, "id" | "parent"> = {
    name: "Scene",
    pos: [0, 0, 0],
    rot: [0, 0, 0],
    scale: [1, 1, 1],
    size: [1, 1, 1],
    voxels: null,
    heightMap: null,
    folder: true,
  };
  const frames: Frame[] = [
    { ...folder, id: 1, parent: null, folder: false },
    { ...folder, id: 2, parent: 1 },
  ];
  const voxels = new Map<number, Uint32Array>();
  for (let tile = 0; tile < across ** 2; tile++) {
    const [id, left, near] = [tile + 3, (tile % across) * wide, Math.floor(tile / across) * deep];
    const words = new Uint32Array(cellCount(size));
    for (let column = 0; column < wide * deep; column++) {
      const wave = Math.sin((left + (column % wide)) / 7) * Math.cos((near + Math.floor(column / wide)) / 9);
      const top = column * high + Math.round(high * (0.55 + 0.25 * wave));
      words.fill(filled(1), column * high, top).fill(filled(0), top - 1, top);
    }
    voxels.set(id, words);
    frames.push({
      ...folder,
      id,
      parent: 2,
      name: `Hill${tile}`,
      size,
      pos: [left + wide / 2, high / 2, near + deep / 2],
      voxels: id,
      folder: false,
    });
  }
  const scene: Scene = {
    ...{ format: "erg-scene/1", stem: "hills", title: "Hills", units: { worldPerXan: 20 }, frames, details: [] },
    base: {
      key: "Multi.Hills",
      source: "game",
      file: "hills",
      sha256: { xan: "0".repeat(64), xom: "0".repeat(64), hmp: null },
    },
    registry: { levelType: 0, themeType: 5, scripts: ["stdvs"] },
    databank: { theme: "CAMELOT", timeOfDay: "DAY", materialFile: "", heightmapBase: "", heightmapSecond: "" },
    ...{ water: { level: null }, spawns: { mode: "random" }, hmp: { mode: "none" } },
    blobs: [...voxels].map(([frame, { byteLength }]) => ({ ref: frame, kind: "voxels", frame, bytes: byteLength })),
  };
  return { scene, voxels, heightMaps: new Map(), surround: undefined };
}

export const editOf = (base: Level): MapDocument => new MapDocument(base, structuredClone(base));

export const straightDown = (x: number, z: number): Raycaster =>
  new Raycaster(new Vector3(x, 300, z), new Vector3(0, -1, 0));

/**
 * Carves with the largest brush, four dabs to a frame, as a quick hand does. Gives the milliseconds that aiming, carving
 * and meshing take in the frame at the 95th percentile.
 */
export function timeStroke(level: Level, now: () => number): number {
  const map = editOf(level);
  const land = new Land(map);
  const brush: Brush = { mode: "carve", form: "sphere", size: largestBrush, material: 0, matchColumn: false };
  const [parts, reach] = [land.snapshot(), land.bounds.max.x];
  const eye = new Vector3(reach / 2, reach / 2, 1.5 * reach);
  const aim = (step: number): LandHit => {
    const goal = new Vector3(
      reach / 2 + (reach / 3) * Math.cos(step / 100),
      0,
      reach / 2 + (reach / 3) * Math.sin(step / 100),
    );
    return pickLand(parts, new Raycaster(eye, goal.sub(eye).normalize())) as LandHit;
  };
  const stroke = new Stroke(map, land.pieces, brush, aim(0));
  const times = Array.from({ length: 150 }, (_, frame) => {
    const start = now();
    for (let dab = 0; dab < 4; dab++) stroke.dab(aim(4 * frame + dab));
    land.update();
    return now() - start;
  });
  return times.sort((a, b) => a - b)[142] as number;
}
