import { extname } from "node:path";
import {
  addImage,
  addMesh,
  BadInput,
  deepCopy,
  findMesh,
  isMesh,
  type MeshNode,
  nameOf,
  newBundle,
  reachableFrom,
  readImage,
  readMesh,
  replaceImage,
  shaderOf,
  writeXom,
  type XomFile,
  type XomObject,
} from "@melange/sieve";
import { Failure } from "../failure.ts";
import { type Flags, type Invocation, printable, required, wholeFlag, type XomCommand } from "./command.ts";
import { about, openXom, save } from "./files.ts";
import { numbered } from "./inspect.ts";
import { pngBytes, readPng } from "./png.ts";

export function meshNamed(file: XomFile, name: string): XomObject {
  const mesh = numbered(file, name) ?? findMesh(file, name);
  if (!isMesh(file, mesh)) throw new BadInput(`${name} is a ${mesh.type}, not a mesh`);
  return mesh;
}

function keepsNodes({ nodes: choice }: Flags, byDefault: "flat" | "auto", nodes: readonly MeshNode[]): boolean {
  if (choice !== undefined && !["keep", "flat", "auto"].includes(choice)) {
    throw new Failure(`--nodes takes keep, flat or auto, not "${choice}".`);
  }
  const isTree = nodes.length > 1 || nodes.some(({ children }) => children.length > 0);
  return choice === "keep" || ((choice ?? byDefault) === "auto" && isTree);
}

/** The name and the section of a mesh in a bundle of its own. */
export function bundleFlags(flags: Flags): { name: string; section: number } {
  const name = required(flags, "as");
  required(flags, "section");
  if (!/^[^.\s]+\.\S+$/.test(name)) throw new Failure(`--as takes <modId>.<Name> for a bundle, not "${name}".`);
  // The game's own bundles have the sections below 476.
  return { name, section: wholeFlag(flags, "section", 476, 519) as number };
}

function noteRepeatedNames(nodes: readonly MeshNode[], seen = new Map<string, number>()): void {
  for (const { name, children } of nodes) {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    if (name && seen.get(name) === 2) {
      console.error(printable(`xomtool: note: more than one node is called ${name}, and clips find nodes by name`));
    }
    noteRepeatedNames(children, seen);
  }
}

function importImage(png: string, invocation: Invocation): void {
  const { flags } = invocation;
  const [into, name] = [required(flags, "into"), required(flags, "as")];
  const mips = wholeFlag(flags, "mips", 0, 1) !== 0;
  // An image has nowhere to store it.
  wholeFlag(flags, "section", 0, 65_535);
  const file = openXom(into, invocation);
  addImage(file, name, readPng(png), { mips });
  save(flags.out ?? into, writeXom(file), png);
}

function exportImage(name: string, invocation: Invocation): void {
  const { flags } = invocation;
  const [from, level] = [required(flags, "from"), wholeFlag(flags, "mip", 0, Number.MAX_SAFE_INTEGER)];
  const file = openXom(from, invocation);
  const picture = about(from, () => {
    const isImage = ({ type }: XomObject): boolean => file.schema.isA(type, "XImage");
    const image = numbered(file, name) ?? file.objects.find((object) => nameOf(object) === name && isImage(object));
    if (!image || !isImage(image)) throw new BadInput(`there is no image ${name}`);
    return readImage(image, level);
  });
  save(required(flags, "out"), pngBytes(picture), from);
}

function copyMaterial(file: XomFile, invocation: Invocation): XomObject | null {
  const { "material-from": mesh, "material-file": path, texture, into = "" } = invocation.flags;
  if (mesh === undefined) return null;
  const source = path ? openXom(path, invocation) : file;
  const shader = about(path ?? into, () => {
    const original = shaderOf(source, meshNamed(source, mesh));
    if (!original) throw new BadInput(`the mesh ${mesh} has no shader`);
    return deepCopy(file, source, original);
  });
  if (texture) {
    const [image, ...others] = reachableFrom(shader).filter(({ type }) => type === "XImage");
    if (!image || others.length > 0) {
      throw new BadInput(`--texture needs a shader with one image, and that of ${mesh} has ${image ? "more" : "none"}`);
    }
    replaceImage(image, readPng(texture));
  }
  return shader;
}

async function importMesh(gltf: string, invocation: Invocation): Promise<void> {
  const { flags } = invocation;
  const { bundle } = flags;
  const [name, target] = [required(flags, "as"), bundle ?? required(flags, "into")];
  if (flags.texture || flags["material-file"]) required(flags, "material-from");
  if (bundle && flags["material-from"]) required(flags, "material-file");
  wholeFlag(flags, "scene-bin", 0, 87);
  const section = bundle ? bundleFlags(flags).section : wholeFlag(flags, "section", 0, 65_535);
  const file = bundle ? newBundle(invocation.reading.schema) : openXom(target, invocation);
  const nodes = await (await import("./gltf.ts")).readGltf(gltf, flags["material-from"] === undefined);
  const keepNodes = keepsNodes(flags, bundle ? "auto" : "flat", nodes);
  if (keepNodes) noteRepeatedNames(nodes);
  const shader = copyMaterial(file, invocation);
  about(gltf, () => addMesh(file, name, nodes, { section, shader, keepNodes }));
  save(flags.out ?? target, writeXom(file), gltf, flags.texture, bundle && flags["material-file"]);
}

async function exportMesh(name: string, invocation: Invocation): Promise<void> {
  const { flags } = invocation;
  const from = required(flags, "from");
  const file = openXom(from, invocation);
  const nodes = about(from, () => readMesh(file, meshNamed(file, name)));
  await (await import("./gltf.ts")).saveGltf(required(flags, "out"), name, nodes, keepsNodes(flags, "flat", nodes));
}

const meshFlags = ["as", "section", "material-from", "material-file", "texture", "nodes"];
const forms = [
  { flag: "from", kind: "png", flags: ["out", "mip"], run: exportImage },
  { flag: "from", kind: "gltf", flags: ["out", "nodes"], run: exportMesh },
  { flag: "into", kind: "png", flags: ["as", "section", "mips", "out"], run: importImage },
  { flag: "into", kind: "gltf", flags: [...meshFlags, "out"], run: importMesh },
  { flag: "bundle", kind: "gltf", flags: [...meshFlags, "scene-bin"], run: importMesh },
];

export const convert: XomCommand = {
  usage: [
    "convert <png> --into <xom> --as <Name> [--mips=0|1] [-o <out.xom>]",
    "convert <Name or #N> --from <xom> --out <png> [--mip N]",
    "convert <gltf or glb> --into <xom> --as <Name> [--section N] [--nodes keep|flat|auto] [-o <out.xom>]",
    "convert <gltf or glb> --bundle <out.xom> --as <modId.Name> --section <476..519> [--nodes keep|flat|auto]",
    "  with either: [--material-from <Mesh> [--material-file <xom>] [--texture <png>]]",
    "convert <Name or #N> --from <xom> --out <gltf or glb> [--nodes]",
  ],
  operands: 1,
  flags: [...new Set(forms.flatMap(({ flag, flags }) => [flag, ...flags]))],
  run(invocation) {
    const { operands, flags } = invocation;
    const [subject = ""] = operands;
    const extension = extname(flags.from === undefined ? subject : (flags.out ?? "")).toLowerCase();
    const kind = { ".png": "png", ".gltf": "gltf", ".glb": "gltf" }[extension];
    const form = forms.find((form) => form.kind === kind && flags[form.flag] !== undefined);
    if (!form)
      throw new Failure("convert takes a .png, .gltf or .glb with --into, or writes one with --from and --out.");
    const stray = Object.keys(flags).find((flag) => flag !== form.flag && !form.flags.includes(flag));
    if (invocation.textures.length > 1) throw new Failure("convert takes one --texture.");
    if (stray) throw new Failure(`--${stray} does not go with --${form.flag} and a ${extension} file.`);
    return form.run(subject, invocation);
  },
};
