// Four places where the game follows a bad pointer. Evidence: the crash fixes of the original Melange.
import { type FunctionSite, field, i32, nothing, pointer, struct } from "@melange/native/layout";
import { renderGlobals } from "./render.ts";

/** At exit, NetService sets a flag in the input service in `eax`, which is gone. */
export const netServiceExit = {
  address: 0x705fb9,
  checkedFrom: 0x705fb4,
  startsWith: "a1 a4 b2 95 00 80 48 75 02 8d 45 fc",
} as const;

/** At exit, the AI tests a flag in the configuration in `eax`, which is gone. */
export const aiServiceExit = {
  address: 0x4b20a5,
  checkedFrom: 0x4b20a0,
  startsWith: "a1 00 a1 95 00 f6 80 9a 00 00 00 02",
} as const;

/** The game is about to read entry `edi`, counted from 1, of the game styles at `esi`. */
export const schemeLookUp = {
  address: 0x626829,
  checkedFrom: 0x62680d,
  startsWith:
    "3b 7c 24 08 8b f0 7e 14 68 10 e0 86 00 68 e8 01 00 00 68 5c dd 86 00 e8 60 20 01 00 8b 44 be fc 8b 70 14",
  countOnStack: 8,
} as const;

export const SchemeEntry = struct("SchemeEntry", { name: field(0x14, pointer) });

/** `/SEPIA` goes through the `SepiaOwner` in `eax`, which does not exist yet. */
export const sepiaSwitch = {
  address: 0x4dafa4,
  checkedFrom: 0x4daf9f,
  startsWith: "a1 e8 a0 95 00 8b 48 5c 8b 11 8b 42 14 6a 01 ff d0",
} as const;

export const SepiaOwner = struct("AppDataService", { postProcess: field(0x5c, pointer) });

/** Holds the renderer's post-process object, once there is one. */
export const rendererPostProcess = renderGlobals.postProcess;

/** A method of the post-process object. `(object, on)` */
export const setSepia = { slot: 5, convention: "thiscall", params: [pointer, i32], returns: nothing } as const;

export const Tweak = struct("Tweak", { vtable: field(0, pointer), block: field(4, pointer) });
export const tweakValueOffset = 0x1c;

/** `(char** name, Tweak** out)`, negative on failure. */
const tweakResolver = {
  startsWith: "6a ff 68 38 93 7c 00",
  convention: "cdecl",
  params: [pointer, pointer],
  returns: i32,
} as const;

export const tweakResolvers = {
  findColourTweak: { ...tweakResolver, address: 0x47b4c0 },
  findFloatTweak: { ...tweakResolver, address: 0x465290 },
} as const satisfies Record<string, FunctionSite>;

/** The tint has no weight while either is null in the post-process object. */
export const sepiaTweaks = [
  { name: "Sepia.Color", offset: 0x34, resolver: tweakResolvers.findColourTweak, shipped: [1, 0.8, 0.6] },
  { name: "Sepia.LerpWeight", offset: 0x38, resolver: tweakResolvers.findFloatTweak, shipped: [0.4] },
] as const;
