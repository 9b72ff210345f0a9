// gl-hub.dll. The structs mirror addons/gl-hub/hub.h.
import { Unavailable } from "@melange/core";
import { field, findExport, i32, loadOwnLibrary, nativeFunction, nothing, pointer, struct, u32 } from "@melange/native";

const dll = "gl-hub.dll";

export const FunctionRecord = struct("Function", {
  route: field(0, pointer),
  scripted: field(4, pointer),
  original: field(8, pointer),
  name: field(12, pointer),
  pointerWord: field(16, i32),
  countWord: field(20, i32),
  payloadBytes: field(24, u32),
  keptAtMost: field(28, u32),
});

export const EntryRecord = struct("Entry", {
  calls: field(4, u32),
  function: field(8, pointer),
  source: field(12, u32),
});

export const HubRecord = struct("Hub", {
  entries: field(0, pointer),
  entryCount: field(4, u32),
  functions: field(8, pointer),
  functionCount: field(12, u32),
  unhooked: field(16, u32),
  onFunction: field(24, pointer),
  logging: field(28, u32),
});

export function libraryExport(name: string): number {
  const address = findExport(dll, name);
  if (address === undefined) throw new Unavailable(`${dll} cannot be loaded. Install Melange again`);
  return address;
}

/** Loads the library and has it hook the imports, for good. */
export function installLibrary(): { address: number; reroute(): void } {
  loadOwnLibrary(dll);
  const install = nativeFunction({ address: libraryExport("install"), convention: "cdecl", params: [], returns: i32 });
  if (!install()) throw new Unavailable("the game has no memory left for OpenGL hooks");
  return {
    address: libraryExport("hub"),
    reroute: nativeFunction({ address: libraryExport("reroute"), convention: "cdecl", params: [], returns: nothing }),
  };
}
