import { createHash } from "node:crypto";

/** Of `node.exe` 22.23.2 for 32-bit Windows. The bridge calls V8 by layouts that hold for this build only. */
const pinnedSha256 = "ae3f4245f4b87a79b1a9f66fbede12f526adc3dea9c4bdb50d66ed8c88eb395a";

const imageFileDll = 0x2000;
/** `mov eax, 1; ret 12`: a DllMain that succeeds. */
const dllMain = Buffer.from("b801000000c20c00", "hex");
/** `e_res` in the DOS header, where the loader finds the real entry point. */
const keptEntryPoint = 0x1c;

/** Turns Node's exe into a DLL by edits to its headers. */
export function toNodeDll(exe: Buffer): Buffer {
  const sha256 = createHash("sha256").update(exe).digest("hex");
  if (sha256 !== pinnedSha256) throw new Error(`node.exe has SHA-256 ${sha256}, not the pinned ${pinnedSha256}.`);

  const image = Buffer.from(exe);
  const fileHeader = image.readUInt32LE(0x3c) + 4;
  const optionalHeader = fileHeader + 20;
  const codeSection = optionalHeader + image.readUInt16LE(fileHeader + 16);
  const entryPoint = optionalHeader + 16;
  image.writeUInt16LE(image.readUInt16LE(fileHeader + 18) | imageFileDll, fileHeader + 18);

  // Windows may give a DLL with no entry point no TLS callbacks, so one goes into the padding after the code.
  const codeLength = image.readUInt32LE(codeSection + 8);
  if (codeLength + dllMain.length > image.readUInt32LE(codeSection + 16)) throw new Error("No room for a DllMain.");
  dllMain.copy(image, image.readUInt32LE(codeSection + 20) + codeLength);
  image.writeUInt32LE(codeLength + dllMain.length, codeSection + 8);
  image.writeUInt32LE(image.readUInt32LE(entryPoint), keptEntryPoint);
  image.writeUInt32LE(image.readUInt32LE(codeSection + 12) + codeLength, entryPoint);

  // Neither the checksum nor the signature matches any longer.
  image.writeUInt32LE(0, optionalHeader + 64);
  const signatureDirectory = optionalHeader + 96 + 4 * 8;
  const signature = image.readUInt32LE(signatureDirectory) || image.length;
  image.fill(0, signatureDirectory, signatureDirectory + 8);
  return image.subarray(0, signature);
}
