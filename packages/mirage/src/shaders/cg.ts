// Nvidia's Cg runtime, as the game has loaded it. Whatever error these calls raise is taken, or the game would log it.
import { Unavailable } from "@melange/core";
import { addressOf, CallBatch, findExport, memory, nativeCallback, nothing, pointer } from "@melange/native";
import { type Composition, findFile } from "./portable/compose.ts";
import type { Source } from "./portable/source.ts";

export const cgSource = 0x1010;
const cgCompiledProgram = 0x100a;
const maxTextBytes = 4 << 20;

const addresses = new Map<string, number>();

/** Text goes as a `char*` that lasts for the call. Each has a batch of its own, since a compile calls us back. */
function call(name: string, ...args: (number | string | Float32Array<ArrayBuffer>)[]): number {
  const dll = name.startsWith("cgGL") ? "cgGL.dll" : "cg.dll";
  const address = addresses.get(name) ?? findExport(dll, name);
  if (address === undefined) throw new Unavailable(`the game's ${dll} has no ${name}. Have Steam verify the game`);
  addresses.set(name, address);
  const kept = args.map((value) => (typeof value === "string" ? Buffer.from(`${value}\0`) : value));
  const batch = new CallBatch().call(address);
  for (const value of kept) batch.int(typeof value === "number" ? value : addressOf(value));
  batch.run();
  kept.length = 0;
  return batch.resultOf(batch.lastCall);
}

export const textAt = (address: number): string =>
  address === 0 ? "" : Buffer.from(memory.terminatedBytes(address, maxTextBytes)).toString();

export const takeError = (): number => call("cgGetError");

/** Undefined if the call has raised an error. */
export function checked(...args: Parameters<typeof call>): number | undefined {
  const result = call(...args);
  return takeError() === 0 ? result : undefined;
}

export const profileName = (profile: number): string => textAt(checked("cgGetProfileString", profile) ?? 0);
export const glslProfile = (stage: number): number => checked("cgGetProfile", stage ? "glslf" : "glslv") ?? 0;
export const compiledText = (program: number): string =>
  textAt(checked("cgGetProgramString", program, cgCompiledProgram) ?? 0);

export function destroyProgram(program: number): void {
  if (program !== 0) checked("cgDestroyProgram", program);
}

/** Whether the driver takes a compiled program. Loading may bind it, so this is for when the game is about to. */
export const loadProgram = (program: number): boolean => checked("cgGLLoadProgram", program) !== undefined;

let ownContext = 0;

/** For compiles that the game must not notice. */
export function privateContext(): number {
  ownContext ||= call("cgCreateContext");
  return ownContext;
}

export interface Compile {
  readonly context: number;
  readonly profile: number;
  readonly entry: string;
  readonly args: readonly string[];
}

let serving: { composition: Composition; names: string[] } | undefined;
let includeCallback: number | undefined;

function serveInclude(context: number, nameAddress: number): void {
  const name = textAt(nameAddress);
  const source = serving && findFile(serving.composition, name);
  if (!source) return;
  serving?.names.push(name);
  call("cgSetCompilerIncludeString", context, name, `${source.text}\n`);
}

/** `program` is 0 if it failed, and only then is an error left pending, as the game expects of its own compiles. */
export function compile(job: Compile, composition: Composition): { program: number; listing: string } {
  const { context, profile, entry, args } = job;
  const signature = { convention: "cdecl", params: [pointer, pointer], returns: nothing } as const;
  includeCallback ??= nativeCallback(signature, serveInclude).address;
  const main = composition.files.values().next().value as Source;
  const texts = args.map((argument) => Buffer.from(`${argument}\0`));
  const pointers = Uint32Array.from([...texts.map((text) => addressOf(text)), 0]);
  const gamesCallback = call("cgGetCompilerIncludeCallback", context);
  const names: string[] = [];
  takeError();
  serving = { composition, names };
  call("cgSetCompilerIncludeCallback", context, includeCallback);
  try {
    const list = texts.length > 0 ? addressOf(pointers) : 0;
    const program = call("cgCreateProgram", context, cgSource, `${main.text}\n`, profile, entry, list);
    return { program, listing: textAt(call("cgGetLastListing", context)) };
  } finally {
    serving = undefined;
    texts.length = 0;
    pointers.fill(0);
    // They would hide the game's own files from its later compiles.
    for (const name of names) call("cgSetCompilerIncludeString", context, name, 0);
    call("cgSetCompilerIncludeCallback", context, gamesCallback);
  }
}

export function findParameter(program: number, name: string): number | undefined {
  return checked("cgGetNamedParameter", program, name) || undefined;
}

export const isReferenced = (parameter: number): boolean => Boolean(checked("cgIsParameterReferenced", parameter));
export const firstRegister = (parameter: number): number | undefined =>
  checked("cgGetParameterResourceIndex", parameter);
/** `GL_TEXTURE0` and up, for a sampler that has a unit. */
export const textureEnum = (parameter: number): number | undefined => checked("cgGLGetTextureEnum", parameter);

/** The numbers that a parameter holds. None for a sampler, and for an array of over 64. */
export function valuesOf(parameter: number): Float32Array {
  const values = new Float32Array(new ArrayBuffer(256));
  return values.subarray(0, checked("cgGetParameterValuefr", parameter, values.length, values) ?? 0);
}

export const sizeOf = (parameter: number): number => valuesOf(parameter).length;
