// Loading data banks and texts into the resource manager. Evidence: the Schemes module of the original Melange.
import { type CodeSite, type FunctionSite, i32, pointer, u32 } from "@melange/native/layout";
import { getMatchInteger, stateSites } from "./state.ts";

/** Null until the game can load banks. */
export const applicationPointer = 0x96d1cc;

/** `(manager, char* path, section, flags)`, with the path from the game's folder. 0 is success. */
export const loadBank = {
  address: 0x6a37a0,
  startsWith: "83 ec 18 53 55 56 8b 74 24 28",
  convention: "stdcall",
  params: [pointer, pointer, u32, u32],
  returns: i32,
} as const satisfies FunctionSite;

/** `(manager, char** key, char* text, section, flags)`. Negative is failure; an overwrite gives a positive number. */
export const addText = {
  address: 0x6a5830,
  startsWith: "55 8b 6c 24 0c 8b 45 00",
  convention: "stdcall",
  params: [pointer, pointer, pointer, u32, u32],
  returns: i32,
} as const satisfies FunctionSite;

/** Bit 0 of either set of flags overwrites. What 0x20 does is not known. */
export const bankOptions = { section: 0, flags: 0x21 } as const;
export const textOptions = { section: 12, flags: 1 } as const;

export const bankSites: Readonly<Record<string, CodeSite>> = {
  loadBank,
  addText,
  getMatchInteger,
  dataRoot: stateSites.dataRoot as CodeSite,
  managerMethods: stateSites.managerMethods as CodeSite,
};
