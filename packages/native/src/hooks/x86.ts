// The few instructions that hooks are made of.

export const jumpLength = 5;

export function dword(value: number): number[] {
  return [value & 0xff, (value >>> 8) & 0xff, (value >>> 16) & 0xff, value >>> 24];
}

export function jump(from: number, to: number): number[] {
  return [0xe9, ...dword(to - from - jumpLength)];
}

export function jumpThrough(pointer: number): number[] {
  return [0xff, 0x25, ...dword(pointer)];
}

export function push(value: number): number[] {
  return [0x68, ...dword(value)];
}

export function ret(pops: number): number[] {
  return [0xc2, pops & 0xff, pops >>> 8];
}
