import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { type Document, Logger, NodeIO } from "@gltf-transform/core";
import { writeFileAtomic } from "@melange/core/files";
import { BadInput, type MeshNode } from "@melange/sieve";
import { fromGltf, toGltf } from "@melange/sieve/gltf";
import { about, readBytes, reasonOf, save, writing } from "./files.ts";

const mostElements = 16_000_000;

// Textures are not converted, so a missing one is no matter.
const io = new NodeIO().setStrictResources(false).setLogger(new Logger(Logger.Verbosity.SILENT));

async function readDocument(path: string): Promise<Document> {
  const parts = await io.readAsJSON(path);
  const { accessors = [], bufferViews = [], buffers = [] } = parts.json;
  for (const { uri, byteLength } of buffers) {
    const bytes = parts.resources[uri ?? "@glb.bin"];
    if (!bytes || bytes.length < byteLength) throw new Error(`its buffer ${uri ?? ""} is ${bytes ? "cut" : "missing"}`);
  }
  // The library allocates for a count, and reads past a view's end, without asking whether it is sound.
  if (accessors.reduce((sum, { count }) => sum + Math.abs(count), 0) > mostElements) {
    throw new Error(`its accessors have over ${mostElements} elements`);
  }
  for (const [index, { buffer, byteOffset = 0, byteLength }] of bufferViews.entries()) {
    if (byteOffset + byteLength > (buffers[buffer]?.byteLength ?? 0))
      throw new Error(`view ${index} leaves its buffer`);
  }
  const document = await io.readJSON(parts);
  for (const [index, accessor] of document.getRoot().listAccessors().entries()) {
    const { bufferView = -1, byteOffset = 0, count } = accessors[index] ?? {};
    const room = bufferViews[bufferView]?.byteLength ?? Number.POSITIVE_INFINITY;
    if (accessor.getCount() !== count || byteOffset + accessor.getByteLength() > room) {
      throw new Error(`accessor ${index} leaves its view`);
    }
  }
  return document;
}

export async function readGltf(path: string): Promise<MeshNode[]> {
  // For its messages about a file that is missing or too large.
  readBytes(path);
  const document = await readDocument(path).catch((error: unknown) => {
    throw new BadInput(`${path} cannot be read as glTF: ${reasonOf(error)}`);
  });
  return about(path, () => fromGltf(document));
}

/** Writes a `.glb`, or a `.gltf` with its `.bin` beside it. */
export async function saveGltf(path: string, name: string, nodes: MeshNode[], keepNodes: boolean): Promise<void> {
  const document = toGltf(name, nodes, { keepNodes });
  const { dir, name: stem, ext } = parse(path);
  if (ext.toLowerCase() === ".glb") return save(path, await io.writeBinary(document));
  document
    .getRoot()
    .listBuffers()[0]
    ?.setURI(encodeURIComponent(`${stem}.bin`));
  const { json, resources } = await io.writeJSON(document);
  const bin = join(dir, `${stem}.bin`);
  writing(bin, () => {
    const before = existsSync(bin) ? readFileSync(bin) : undefined;
    writeFileAtomic(bin, Object.values(resources)[0] as Uint8Array);
    try {
      save(path, `${JSON.stringify(json, null, 1)}\n`);
    } catch (error) {
      if (before) writeFileAtomic(bin, before);
      else rmSync(bin);
      throw error;
    }
  });
}
