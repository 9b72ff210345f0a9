import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  BadInput,
  fitted,
  nameOf,
  readImage,
  readMesh,
  readXom,
  replaceImage,
  writeXom,
  type XomFile,
  type XomObject,
} from "@melange/sieve";
import {
  cloneMesh,
  deform,
  imagesOf,
  type MeshImage,
  parseDeformScript,
  treeLines,
  uvLayout,
} from "@melange/sieve/clone";
import { Failure } from "../failure.ts";
import { type Invocation, printLines, required, type XomCommand } from "./command.ts";
import { bundleFlags, meshNamed } from "./convert.ts";
import { about, openXom, readText, save, writing } from "./files.ts";
import { pngBytes, readPng } from "./png.ts";

const views = ["list-images", "tree"];
export const cloneSwitches = [...views, "allow-shared"];

const formatOf = ({ fields: { Format } }: XomObject): string => ["RGB8", "RGBA8"][Number(Format)] ?? `format ${Format}`;

function imageLines(file: XomFile, mesh: XomObject): string[] {
  return imagesOf(file, mesh).map(({ image, usedBy }, index) => {
    const { Name, Width, Height, MipLevels } = image.fields;
    const users = [...new Set(usedBy.map(({ primitive }) => primitive.name))].join(", ") || "no shape";
    const facts = `${Width}x${Height} ${formatOf(image)}, ${MipLevels} level(s), used by ${users}`;
    return `[${index}] #${file.objects.indexOf(image) + 1} "${Name}", ${facts}`;
  });
}

function layoutFiles(images: readonly MeshImage[]): [name: string, data: string | Uint8Array][] {
  return images.flatMap((used, index): ReturnType<typeof layoutFiles> => {
    if (used.usedBy.length === 0) return [];
    const { original, layout, layoutScale, outOfRangeUvs, islands } = uvLayout(used);
    const [{ width, height }, { Name: name, MipLevels: mipLevels }] = [original, used.image.fields];
    const [originalPng, layoutPng] = [`image${index}.original.png`, `image${index}.layout.png`];
    const description = {
      format: "melange-uvlayout/1",
      image: { index, name, width, height, mipLevels, format: formatOf(used.image) },
      ...{ originalPng, layoutPng, layoutScale, convention: "x = u * width, y = (1 - v) * height, from the top left" },
      ...{ outOfRangeUvs, islands },
    };
    return [
      [originalPng, pngBytes(original)],
      [layoutPng, pngBytes(layout)],
      [`image${index}.json`, `${JSON.stringify(description, null, 1)}\n`],
    ];
  });
}

function parseTextures(textures: readonly string[]): Map<number, string> {
  const chosen = new Map<number, string>();
  for (const text of textures) {
    const [, index, path] = /^(\d+)=(.+)$/s.exec(text) ?? [];
    if (!path) throw new Failure(`--texture takes <number>=<png>, not "${text}". --list-images gives the numbers.`);
    if (chosen.has(Number(index))) throw new Failure(`--texture ${index} is given twice.`);
    chosen.set(Number(index), path);
  }
  return chosen;
}

function summaryOf(file: XomFile): string[] {
  const classes = [...Map.groupBy(file.objects, ({ type }) => type)].map(([type, all]) => `${type} ${all.length}`);
  const libraries = file.objects.filter(({ type }) => type === "XAnimClipLibrary");
  return [
    `${file.objects.length} objects: ${classes.join(", ")}`,
    ...libraries.map((library) => `with ${(library.fields.Clips as unknown[]).length} clip(s) in ${nameOf(library)}`),
  ];
}

/** Nothing is written until all of it has been worked out. */
async function writeClone(name: string, invocation: Invocation): Promise<void> {
  const { flags } = invocation;
  const { deform: scriptPath, "uv-layout": layoutFolder, "out-gltf": preview } = flags;
  const [from, bundle, textures] = [
    required(flags, "from"),
    required(flags, "bundle"),
    parseTextures(invocation.textures),
  ];
  const options = { ...bundleFlags(flags), allowShared: flags["allow-shared"] === "1" };
  if (preview && !/\.gl(tf|b)$/i.test(preview)) throw new Failure("--out-gltf takes a .gltf or a .glb.");
  const source = openXom(from, invocation);
  const { file, mesh } = about(from, () => cloneMesh(source, meshNamed(source, name), options));
  const images = about(from, () => imagesOf(file, mesh));
  const layouts = layoutFolder ? about(from, () => layoutFiles(images)) : [];
  for (const [index, path] of textures) {
    const image = images[index]?.image;
    if (!image) throw new BadInput(`${name} has ${images.length} image(s), counted from 0, so no image ${index}`);
    replaceImage(
      image,
      fitted(
        readPng(path),
        about(from, () => readImage(image)),
      ),
    );
  }
  const script = scriptPath && readText(scriptPath);
  const moves = scriptPath ? about(scriptPath, () => deform(file, mesh, parseDeformScript(script ?? ""))) : [];
  const nodes = preview ? about(from, () => readMesh(file, mesh)) : [];
  const bytes = writeXom(file);
  readXom(bytes, { ...invocation.reading, mode: "strict" });

  const inputs = [from, scriptPath, ...textures.values()];
  printLines([
    ...summaryOf(file),
    ...moves.map(
      (it) => `${it.name}: ${it.moved} of ${it.vertices} vertices moved, by up to ${it.furthest.toFixed(3)}`,
    ),
  ]);
  save(bundle, bytes, ...inputs);
  if (layoutFolder) writing(layoutFolder, () => mkdirSync(layoutFolder, { recursive: true }));
  for (const [part, data] of layouts) save(join(layoutFolder ?? "", part), data, ...inputs);
  if (preview) await (await import("./gltf.ts")).saveGltf(preview, options.name, nodes, true);
}

export const clone: XomCommand = {
  usage: [
    "clone <Mesh or #N> --from <xom> --bundle <out.xom> --as <modId.Name> --section <476..519>",
    "  [--texture <k>=<png>]... [--deform <json>] [--uv-layout <folder>] [--out-gltf <file>] [--allow-shared]",
    "clone <Mesh or #N> --from <xom> [--list-images] [--tree]",
  ],
  operands: 1,
  flags: ["from", "bundle", "as", "section", "texture", "deform", "uv-layout", "out-gltf", ...cloneSwitches],
  async run(invocation) {
    const { operands, flags } = invocation;
    const [name = ""] = operands;
    const view = views.find((flag) => flags[flag]);
    if (!view) return writeClone(name, invocation);
    const stray = Object.keys(flags).find((flag) => flag !== "from" && !views.includes(flag));
    if (stray) throw new Failure(`--${stray} does not go with --${view}, which writes nothing.`);
    const from = required(flags, "from");
    const file = openXom(from, invocation);
    about(from, () => {
      const mesh = meshNamed(file, name);
      if (flags["list-images"]) printLines(imageLines(file, mesh));
      if (flags.tree) printLines(treeLines(file, mesh));
    });
  },
};
