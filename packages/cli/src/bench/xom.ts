import { deflateSync } from "node:zlib";
import {
  addImage,
  addMesh,
  addObject,
  addResource,
  type MeshNode,
  newBundle,
  newXom,
  type Picture,
  readXom,
  writeXom,
} from "@melange/sieve";
import { type Benchmark, median } from "./benchmark.ts";

/** The same numbers from 0 to 1 in every run. */
function seeded(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Gradients with a little grain. Pure noise would slow the deflate that this is measured against. */
function texture(side: number, random: () => number): Picture {
  const pixels = new Uint8Array(side * side * 4);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const shade = (pixel % side) + (random() < 0.2 ? random() * 8 : 0);
    pixels.set([shade, pixel / side, shade >> 1, 255], pixel * 4);
  }
  return { width: side, height: side, channels: 4, pixels };
}

function model(random: () => number): MeshNode[] {
  const floats = (length: number): Float32Array => Float32Array.from({ length }, () => Math.round(random() * 500) / 7);
  return Array.from({ length: 8 }, (_, part) => {
    const count = 12 + part * 24;
    const indices = Uint32Array.from({ length: count * 3 }, (_, place) => ((place >> 2) + (place % 3)) % count);
    const [positions, normals, texCoords] = [floats(count * 3), floats(count * 3), floats(count * 2)];
    const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, part, 1, 0, 1];
    return {
      name: "",
      matrix,
      children: [],
      primitives: [{ name: `part${part}`, positions, normals, texCoords, indices }],
    };
  });
}

/** By size about 60% textures, 30% geometry and 10% animation, in some 600 objects a megabyte. */
function bundleOf(megabytes: number): Uint8Array {
  const [file, random] = [newBundle(), seeded()];
  for (let index = 0; index < megabytes * 9.2; index++) {
    const Texture = addImage(file, `texture${index}`, texture([64, 128, 128, 64, 160][index % 5] as number, random));
    const stage = addObject(file, "XOglTextureMap", { Texture });
    const shader = addObject(file, "XSimpleShader", {
      TextureStages: [stage],
      Attributes: [addObject(file, "XMaterial")],
    });
    addMesh(file, `mesh${index}`, model(random), { shader });
    const Tracks = Array.from({ length: 80 }, (_, Channel) => ({
      ...{ Flag1: true, Flag8: false, Flag4: false, Flag2: true, Channel, BitsA: 0, BitsB: 0 },
      Keys: Float32Array.from({ length: 30 }, (_, place) => (place % 6 < 4 ? place % 2 : random())),
    }));
    addObject(file, "XAnimClipLibrary", { Name: `XCULLED${index}`, Clips: [{ Duration: 1, Name: "Idle", Tracks }] });
  }
  return writeXom(file);
}

/** The worst case: nothing but small fields, as in the game's largest tweak files, and many times their size. */
function tweaks(): Uint8Array {
  const [file, random] = [newXom(), seeded()];
  file.root = addObject(file, "XDataBank");
  for (let index = 0; index < 5000; index++) {
    const weapon = addObject(file, "PayloadWeaponPropertiesContainer", { DisplayName: `Text.${index}` });
    for (const [name, value] of Object.entries(weapon.fields)) {
      if (value === 0 && random() < 0.5) weapon.fields[name] = Math.floor(random() * 200);
    }
    addResource(file, "Container", `Weapon.${index}`, weapon);
  }
  return writeXom(file);
}

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median times of two jobs that take turns. */
function race(rounds: number, ...jobs: [() => unknown, () => unknown]): [number, number] {
  const times = Array.from({ length: rounds }, () => jobs.map(milliseconds));
  return [0, 1].map((job) => median(times.map((round) => round[job] as number))) as [number, number];
}

const recode = (bytes: Uint8Array): Uint8Array => writeXom(readXom(bytes));
const sizeOf = ({ length }: Uint8Array): string => `${(length / 1e6).toFixed(1)} MB`;

async function overDeflate(bytes: Uint8Array): Promise<number> {
  if (Buffer.compare(recode(bytes), bytes) !== 0) throw new Error("The file did not come back byte for byte.");
  const [ours, deflate] = race(
    5,
    () => recode(bytes),
    () => deflateSync(bytes, { level: 1 }),
  );
  console.error(`  ${sizeOf(bytes)}: ${ours.toFixed(0)} ms, and ${deflate.toFixed(0)} ms to deflate.`);
  return ours / deflate;
}

export const xom: Benchmark = { unit: "x", budget: 1, measure: () => overDeflate(bundleOf(20)) };

export const xomTweaks: Benchmark = { unit: "x", measure: () => overDeflate(tweaks()) };

export const xomGrowth: Benchmark = {
  unit: "x",
  async measure(): Promise<number> {
    const [small, large] = [bundleOf(20), bundleOf(200)];
    // Ten small files a round, so that both sizes meet as much noise and as many collections.
    const [tenSmall, oneLarge] = race(
      3,
      () => Array.from({ length: 10 }, () => recode(small).length),
      () => recode(large),
    );
    console.error(`  ${sizeOf(small)}: ${(tenSmall / 10).toFixed(0)} ms; ${sizeOf(large)}: ${oneLarge.toFixed(0)} ms.`);
    return (oneLarge / tenSmall) * 10;
  },
};
