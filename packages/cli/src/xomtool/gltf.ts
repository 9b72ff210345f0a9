import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { type Document, Logger, NodeIO } from "@gltf-transform/core";
import { writeFileAtomic } from "@melange/core/files";
import { BadInput, longestImageSide, type MeshNode, type Picture } from "@melange/sieve";
import { fromGltf, toGltf } from "@melange/sieve/gltf";
import { decode as decodeJpeg } from "jpeg-js";
import { about, readBytes, reasonOf, save, writing } from "./files.ts";
import { decodePng } from "./png.ts";

const mostElements = 16_000_000;

// A missing texture matters only if it is used.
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
  // What an editor exports with a scene would otherwise be taken for the model's locators.
  for (const [index, node] of document.getRoot().listNodes().entries()) {
    const isFurniture = node.getCamera() || parts.json.nodes?.[index]?.extensions?.KHR_lights_punctual;
    if (isFurniture && !node.getMesh() && node.listChildren().length === 0) node.dispose();
  }
  return document;
}

function decodeTexture(bytes: Uint8Array, mimeType: string, label: string): Picture {
  if (mimeType !== "image/jpeg") return decodePng(Buffer.from(bytes), label);
  try {
    const limits = { maxResolutionInMP: longestImageSide ** 2 / 1e6, maxMemoryUsageInMB: 2048 };
    const { width, height, data } = decodeJpeg(bytes, { useTArray: true, formatAsRGBA: false, ...limits });
    return { width, height, channels: 3, pixels: data };
  } catch (error) {
    throw new BadInput(`${label} is cut or damaged: ${reasonOf(error)}`);
  }
}

export async function readGltf(path: string, withMaterials: boolean): Promise<MeshNode[]> {
  // For its messages about a file that is missing or too large.
  readBytes(path);
  const document = await readDocument(path).catch((error: unknown) => {
    throw new BadInput(`${path} cannot be read as glTF: ${reasonOf(error)}`);
  });
  return about(path, () => fromGltf(document, withMaterials ? decodeTexture : undefined));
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
