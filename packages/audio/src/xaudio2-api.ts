// The parts of xaudio2.h, version 2.9, and of mmdeviceapi.h that are used. The structures are packed.
import { f32, i32, memory, type NativeType, nativeCaller, nothing, pointer, u32, win32 } from "@melange/native";

/** A COM method whose parameters, after the object, are all numbers. It is bound on its first call. */
function method<Result>(
  slot: number,
  params: readonly NativeType<number>[],
  returns: NativeType<Result>,
): (object: number, ...args: number[]) => Result {
  let call: ((address: number, ...args: number[]) => Result) | undefined;
  return (object, ...args) => {
    call ??= nativeCaller({ convention: "stdcall", params: [pointer, ...params], returns }) as NonNullable<typeof call>;
    return call(memory.u32(memory.u32(object) + 4 * slot), object, ...args);
  };
}

export const release = method(2, [], u32);

/** Of `IMMDeviceEnumerator`: `(data flow, role, out)`. Two zeros ask for the usual output. */
export const getDefaultEndpoint = method(4, [i32, i32, pointer], i32);
export const deviceEnumeratorClass = Buffer.from("9503debc2fe57c468e3dc4579291692e", "hex");
export const deviceEnumeratorInterface = Buffer.from("d26456a91496354fa746de8db63617e6", "hex");
export const inProcess = 1;

export const engine = {
  /** `(out, format, flags, highest pitch, callback, sends, effects)` */
  createSourceVoice: method(5, [pointer, pointer, u32, f32, pointer, pointer, pointer], i32),
  /** `(out, channels, rate, flags, device, effects, category)` */
  createMasteringVoice: method(7, [pointer, u32, u32, u32, pointer, pointer, i32], i32),
};

/** A last argument of 0 is the operation set that takes effect at once. */
export const voice = {
  setVolume: method(12, [f32, u32], i32),
  /** Waits until the audio thread has let go of the voice and its buffers. */
  destroy: method(18, [], nothing),
  start: method(19, [u32, u32], i32),
  stop: method(20, [u32, u32], i32),
  submitBuffer: method(21, [pointer, pointer], i32),
  getState: method(25, [pointer, u32], nothing),
  setFrequencyRatio: method(26, [f32, u32], i32),
};

export const [endOfStream, loopForEver, withoutSampleCount, gameEffects, firstProcessor] = [0x40, 255, 0x100, 6, 1];

/** `(out, flags, processor)` */
export const create = { convention: "stdcall", params: [pointer, u32, u32], returns: i32 } as const;

export const loadLibrary = win32<[string, number, number], number>(
  "kernel32",
  "uintptr_t __stdcall LoadLibraryExW(str16, uintptr_t, uint32_t)",
);
export const searchSystem32 = 0x800;

export const coCreateInstance = win32<[Buffer, number, number, Buffer, Uint32Array], number>(
  "ole32",
  "int __stdcall CoCreateInstance(void *, uintptr_t, uint32_t, void *, void *)",
);
export const coIncrementMtaUsage = win32<[Uint32Array], number>("ole32", "int __stdcall CoIncrementMTAUsage(void *)");

export const localAlloc = win32<[number, number], number>(
  "kernel32",
  "uintptr_t __stdcall LocalAlloc(uint32_t, size_t)",
);
export const localFree = win32<[number], number>("kernel32", "uintptr_t __stdcall LocalFree(uintptr_t)");
export const moveMemory = win32<[number, Uint8Array, number], void>(
  "kernel32",
  "void __stdcall RtlMoveMemory(uintptr_t, void *, size_t)",
);
