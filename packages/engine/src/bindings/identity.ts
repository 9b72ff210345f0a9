/** The one build whose addresses we know: the Steam and GOG release. */
export const build1077 = {
  number: 1077,
  label: "Steam/GOG #1077",
  fileSize: 5_713_408,
  timestamp: 0x5182_8619,
  sha256: "041c8c6eb3b9f4fbaf367748f713ccb8f7bef68d13e825472c88c1ecf711ab7d",
} as const;

/** The export by which our stand-in game is known. */
export const standInMarker = "MelangeStandIn";

/** The bit of 4 GB mode, in the byte at 22 of the PE header. */
export const largeAddressAware = 0x20;

/** Switches 4 GB mode in an exe's content, in place. */
export function withLargeAddresses(exe: Buffer, on: boolean): Buffer {
  const characteristics = exe.readUInt32LE(0x3c) + 22;
  exe.writeUInt8((exe.readUInt8(characteristics) & ~largeAddressAware) | (on ? largeAddressAware : 0), characteristics);
  return exe;
}

/** The exe's SHA-256 as it left the shop, that is, without the bit that 4 GB mode sets. */
export function canonicalSha256(exe: Buffer): string {
  const characteristics = exe.readUInt32LE(0x3c) + 22;
  return process
    .getBuiltinModule("node:crypto")
    .createHash("sha256")
    .update(exe.subarray(0, characteristics))
    .update(Uint8Array.of(exe.readUInt8(characteristics) & ~largeAddressAware))
    .update(exe.subarray(characteristics + 1))
    .digest("hex");
}
