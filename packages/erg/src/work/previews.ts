// What the editor shows of the game's own art. It is made on the player's machine and kept in a cache there.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@melange/core/files";
import {
  type Picture,
  reachableFrom,
  readImage,
  readMesh,
  shaderOf,
  type XomFile,
  type XomObject,
} from "@melange/sieve";
import { Bundles, unlessDamaged } from "../files/bundles.ts";
import { find, sha256 } from "../files/disk.ts";
import type { Palette } from "../methods.ts";
import { parseMaterials } from "../model/materials.ts";

const [cellSide, cellsAcross] = [16, 8];
const grey = [160, 160, 160];

/** The mean red, green and blue of one of `parts` by `parts` equal pieces of a picture. */
function meanColour({ width, height, channels, pixels }: Picture, parts = 1, column = 0, row = 0): number[] {
  const span = (size: number, part: number): [number, number] => {
    const from = Math.floor((size * part) / parts);
    return [from, Math.max(from + 1, Math.floor((size * (part + 1)) / parts))];
  };
  const [[left, right], [top, bottom]] = [span(width, column), span(height, row)];
  return [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) sum += pixels[(y * width + x) * channels + channel] ?? 0;
    return Math.round(sum / ((right - left) * (bottom - top)));
  });
}

const packed = (colour: readonly number[]): number => colour.reduce((all, channel) => all * 256 + channel);

async function glbOf(name: string, mesh: XomObject, file: XomFile): Promise<Uint8Array | undefined> {
  const [{ toGltf }, { WebIO, ColorUtils }] = await Promise.all([
    import("@melange/sieve/gltf"),
    import("@gltf-transform/core"),
  ]);
  const document = unlessDamaged(() => toGltf(name, readMesh(file, mesh)));
  if (!document) return undefined;
  const colour = unlessDamaged(() => {
    const shader = shaderOf(file, mesh);
    const image = shader && reachableFrom(shader).find(({ type }) => type === "XImage");
    return image && meanColour(readImage(image));
  });
  const factor = ColorUtils.hexToFactor<[number, number, number, number]>(packed(colour ?? grey), [0, 0, 0, 1]);
  const material = document.createMaterial().setBaseColorFactor(factor).setMetallicFactor(0);
  for (const part of document.getRoot().listMeshes())
    for (const primitive of part.listPrimitives()) primitive.setMaterial(material);
  return new WebIO().writeBinary(document);
}

export class Previews {
  readonly #bundles: Bundles;
  readonly #folder: string;
  readonly #stamp: string;

  constructor(dataFolder: string, cacheFolder: string) {
    this.#bundles = new Bundles(find(dataFolder, "Bundles"));
    this.#stamp = sha256(this.#bundles.stamp);
    this.#folder = cacheFolder;
    mkdirSync(cacheFolder, { recursive: true });
  }

  /** The asset key of each resource that has a mesh. */
  async meshes(resources: Iterable<string>): Promise<Record<string, string>> {
    const keys = new Map([...resources].map((resource) => [resource, this.#key("mesh", resource)]));
    const pathOf = (resource: string, extension: string): string =>
      join(this.#folder, `${keys.get(resource)}.${extension}`);
    const unknown = [...keys.keys()].filter(
      (resource) => !["glb", "none"].some((extension) => existsSync(pathOf(resource, extension))),
    );
    for (const [resource, mesh, file] of this.#bundles.find("XMeshDescriptor", unknown.filter(Boolean))) {
      const glb = await glbOf(resource, mesh, file);
      if (glb) writeFileAtomic(pathOf(resource, "glb"), glb);
    }
    const hasMesh = (resource: string): boolean => existsSync(pathOf(resource, "glb"));
    // Remembered, since looking means opening every bundle.
    for (const resource of unknown) if (!hasMesh(resource)) writeFileAtomic(pathOf(resource, "none"), "");
    return Object.fromEntries([...keys].filter(([resource]) => hasMesh(resource)));
  }

  /** Takes the text of a material file. */
  async atlas(text: string): Promise<Pick<Palette, "atlas" | "materials">> {
    const atlas = this.#key("atlas", sha256(text).slice(0, 16));
    const [png, json] = [join(this.#folder, `${atlas}.png`), join(this.#folder, `${atlas}.json`)];
    if (existsSync(png) && existsSync(json)) return { atlas, materials: JSON.parse(readFileSync(json, "utf8")) };
    const records = parseMaterials(text);
    const pictures = new Map<string, Picture | undefined>();
    for (const [name, image] of this.#bundles.find(
      "XImage",
      records.flatMap(({ top, side }) => [top, side]),
    )) {
      pictures.set(
        name,
        unlessDamaged(() => readImage(image)),
      );
    }
    const colourOf = (name: string, ...piece: number[]): number[] => {
      const picture = pictures.get(name);
      return picture ? meanColour(picture, ...piece) : grey;
    };
    const { PNG } = await import("pngjs");
    const sheet = new PNG({ width: cellSide * cellsAcross, height: cellSide * cellsAcross });
    for (const [index, { top }] of records.entries()) {
      for (let pixel = 0; pixel < cellSide ** 2; pixel++) {
        const [x, y] = [pixel % cellSide, Math.floor(pixel / cellSide)];
        const at =
          (Math.floor(index / cellsAcross) * cellSide + y) * sheet.width + (index % cellsAcross) * cellSide + x;
        sheet.data.set([...colourOf(top, cellSide, x, y), 255], at * 4);
      }
    }
    const materials = records.map(({ name, top, side }) => ({
      name,
      top: packed(colourOf(top)),
      side: packed(colourOf(side)),
    }));
    writeFileAtomic(png, PNG.sync.write(sheet));
    writeFileAtomic(json, JSON.stringify(materials));
    return { atlas, materials };
  }

  /** The mean colours of textures. */
  colours(names: readonly string[]): Palette["colours"] {
    if (names.length === 0) return [];
    const path = join(this.#folder, `${this.#key("colours", names.join())}.json`);
    if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8"));
    const found = new Map<string, number | undefined>();
    for (const [name, image] of this.#bundles.find("XImage", names.filter(Boolean))) {
      found.set(
        name,
        unlessDamaged(() => packed(meanColour(readImage(image)))),
      );
    }
    const colours = names.map((name) => found.get(name) ?? null);
    writeFileAtomic(path, JSON.stringify(colours));
    return colours;
  }

  /** Browsers keep assets for a day, so a key changes with the bundles. */
  #key(kind: string, name: string): string {
    return `${kind}_${name
      .toLowerCase()
      .replace(/[^a-z0-9]/g, "_")
      .slice(0, 64)}-${sha256(this.#stamp + name).slice(0, 12)}`;
  }
}
