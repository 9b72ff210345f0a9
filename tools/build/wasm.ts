const headerLength = 8;
const memorySection = 5;

function readUnsigned(bytes: Uint8Array, start: number): { value: number; end: number } {
  let value = 0;
  for (let at = start; ; at++) {
    const byte = bytes[at] ?? 0;
    value += (byte & 0x7f) * 128 ** (at - start);
    if (byte < 0x80) return { value, end: at + 1 };
  }
}

/**
 * Drops the declared maximum of a module's one memory: 32-bit V8 would reserve address space for all of it.
 * `firstPages`, below 128, replaces the size that it starts with.
 */
export function withoutMemoryMaximum(module: Uint8Array, firstPages?: number): Uint8Array {
  for (let start = headerLength; start < module.length; ) {
    const size = readUnsigned(module, start + 1);
    const end = size.end + size.value;
    if (module[start] === memorySection) {
      const minimumAt = size.end + 2;
      const minimum = firstPages ? [firstPages] : module.subarray(minimumAt, readUnsigned(module, minimumAt).end);
      const body = [1, 0, ...minimum];
      const section = Uint8Array.of(memorySection, body.length, ...body);
      return Buffer.concat([module.subarray(0, start), section, module.subarray(end)]);
    }
    start = end;
  }
  return module;
}
