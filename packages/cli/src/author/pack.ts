import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { writeFileAtomic } from "@melange/core/files";
import { TransferError } from "@melange/core/transfer";
import { openPluginZip } from "@melange/store/portable";
import type { ModFolder } from "@melange/thumper";
import { ZipFile } from "yazl";
import { Failure } from "../failure.ts";
import { shippedFiles } from "./shipped-files.ts";

export interface Packed {
  readonly path: string;
  readonly files: number;
  /** These three are what the Store's list says of a version. */
  readonly size: number;
  readonly unpackedSize: number;
  readonly sha256: string;
}

/** The same files give the same zip, whenever and wherever they are packed. */
const sameEverywhere = { mtime: new Date(2000, 0, 1), mode: 0o100644, forceDosTimestamp: true };

export async function packMod(mod: ModFolder, folder: string): Promise<Packed> {
  const zip = new ZipFile();
  const files = shippedFiles(mod);
  let unpackedSize = 0;
  for (const file of files) {
    const content = readFileSync(join(mod.dir, file));
    unpackedSize += content.length;
    zip.addBuffer(content, `${mod.id}/${/^spice\.json$/i.test(file) ? "spice.json" : file}`, sameEverywhere);
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);
  const path = resolve(folder, `${mod.id}-${mod.manifest.version}.zip`);
  mkdirSync(folder, { recursive: true });
  writeFileAtomic(path, bytes);
  try {
    (await openPluginZip(path)).zip[Symbol.dispose]();
  } catch (error) {
    rmSync(path);
    throw error instanceof TransferError ? new Failure(`The Store would refuse the zip: ${error.message}.`) : error;
  }
  const sha256 = process.getBuiltinModule("node:crypto").hash("sha256", bytes);
  return { path, files: files.length, size: bytes.length, unpackedSize, sha256 };
}
