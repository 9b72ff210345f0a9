// sim.dll, loaded when the first script or syntax check needs it. addons/sim says what each function does.
import { findExport, i32, loadOwnLibrary, memory, nativeCallback, nativeFunction, pointer } from "@melange/native";
import { exchangeOffsets, Slots } from "./slots.ts";

const dll = "sim.dll";
const exported = (name: string): number => findExport(dll, `sim_${name}`) as number;

function bind(name: string, parameters: number): (...args: number[]) => number {
  const params = Array.from({ length: parameters }, () => pointer);
  return nativeFunction({ address: exported(name), convention: "cdecl", params, returns: i32 });
}

export class Library {
  readonly slots = new Slots(exported("exchange"));
  readonly notes = exported("notes");
  /** Lua's C functions. */
  readonly functions = {
    served: exported("served"),
    random: exported("random"),
    randomFloat: exported("random_float"),
    hash: exported("hash"),
  };
  readonly open = bind("open", 3);
  readonly callScript = bind("call_script", 1);
  readonly callEngine = bind("call_engine", 1);
  readonly readPairs = bind("read_pairs", 1);
  readonly keepArgument = bind("keep_argument", 1);
  readonly keepWritten = bind("keep_written", 1);
  readonly keepResult = bind("keep_result", 0);
  readonly keepField = bind("keep_field", 1);
  readonly release = bind("release", 1);
  readonly compile = bind("compile", 1);
  readonly compileApart = bind("compile_apart", 0);
  readonly closeApart = bind("close_apart", 1);
  readonly digest = bind("digest", 4);
  /** Set by the match that is running. */
  serve: ((count: number) => number) | undefined;

  constructor() {
    const signature = { convention: "cdecl", params: [i32], returns: i32 } as const;
    const { address } = nativeCallback(signature, (count) => this.serve?.(count) ?? 0);
    memory.setU32(exported("exchange") + exchangeOffsets.serve, address);
  }
}

let loaded: Library | undefined;

export function simLibrary(): Library {
  if (loaded) return loaded;
  loadOwnLibrary(dll);
  loaded = new Library();
  return loaded;
}
