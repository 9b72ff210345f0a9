import { nativeFunction, nothing, placeCode, u32, x86 } from "@melange/native";

const callsPerSample = 1000;
const warmUpSamples = 100;
const samples = 300;

/** Milliseconds for each of many runs of 1,000 calls of a cdecl function, made from native code as the game's are. */
export function timeCalls(target: number, argument: number): number[] {
  const address = placeCode(32, () =>
    [
      [0x53], // push ebx
      [0x8b, 0x5c, 0x24, 0x08], // mov ebx, [esp+8]
      x86.push(argument),
      [0xb8, ...x86.dword(target)], // mov eax, target
      [0xff, 0xd0], // call eax
      [0x59], // pop ecx
      [0x4b], // dec ebx
      [0x75, 0xf0], // jnz to the push
      [0x5b], // pop ebx
      x86.ret(0),
    ].flat(),
  );
  const loop = nativeFunction({ address, convention: "cdecl", params: [u32], returns: nothing });
  return Array.from({ length: warmUpSamples + samples }, () => {
    const started = performance.now();
    loop(callsPerSample);
    return performance.now() - started;
  }).slice(warmUpSamples);
}
