// The modules that a TypeScript mod with Deep Desert can import. docs/deep-desert.md explains them.
// biome-ignore-all lint/suspicious/noExplicitAny: what other mods pass has no declared shape

declare module "melange:native" {
  export interface NativeType<Value> {
    readonly size: number;
    read(memory: Memory, address: number): Value;
    write(memory: Memory, address: number, value: Value): void;
  }
  type ValueOf<Type> = Type extends NativeType<infer Value> ? Value : never;

  export const u8: NativeType<number>, u16: NativeType<number>, u32: NativeType<number>, u64: NativeType<bigint>;
  export const i8: NativeType<number>, i16: NativeType<number>, i32: NativeType<number>;
  export const f32: NativeType<number>, f64: NativeType<number>, pointer: NativeType<number>;
  export const bool: NativeType<boolean>, nothing: NativeType<void>, vec3: NativeType<[number, number, number]>;
  /** A `char*` of at most `limit` bytes. It can only be read. */
  export function textPointer(limit: number, decode: (bytes: Uint8Array) => string): NativeType<string | undefined>;

  /** A bad address throws a `RangeError`. */
  export interface Memory
    extends Record<"u8" | "i8" | "u16" | "i16" | "u32" | "i32" | "f32" | "f64", (address: number) => number>,
      Record<"setU8" | "setU16" | "setU32" | "setF32" | "setF64", (address: number, value: number) => void> {
    u64(address: number): bigint;
    setU64(address: number, value: bigint): void;
    bytes(address: number, length: number): Uint8Array;
    setBytes(address: number, bytes: ArrayLike<number>): void;
    terminatedBytes(address: number, limit: number): Uint8Array;
    /** 0 if it cannot be read. */
    pointerAt(address: number): number;
    isReadable(address: number, length: number): boolean;
  }
  export const memory: Memory;
  /** Where native code finds your buffer. Keep the buffer for as long as the address is in use. */
  export function addressOf(data: ArrayBuffer | ArrayBufferView): number;
  export function formatAddress(address: number): string;
  export function formatBytes(bytes: ArrayLike<number>): string;
  /** The base of a DLL that is already loaded, or of the exe. */
  export function findModule(dll?: string): number | undefined;
  export function findExport(dll: string | undefined, name: string): number | undefined;

  export interface Field<Value> {
    readonly offset: number;
    readonly type: NativeType<Value>;
  }
  export interface Struct<View> {
    readonly size: number;
    /** Throws if the memory cannot be read. */
    at(memory: Memory, address: number): View;
    tryAt(memory: Memory, address: number): View | undefined;
  }
  export function field<Value>(offset: number, type: NativeType<Value>): Field<Value>;
  /** A view is an address with live properties. */
  export function struct<Fields extends Record<string, Field<any>>>(
    name: string,
    fields: Fields,
  ): Struct<{ readonly address: number } & { [Name in keyof Fields]: ValueOf<Fields[Name]["type"]> }>;
  export function pointerTo<View>(target: Struct<View>): NativeType<View | undefined>;

  export interface Signature {
    readonly convention: "cdecl" | "stdcall" | "thiscall" | "fastcall";
    readonly params: readonly NativeType<any>[];
    readonly returns: NativeType<any>;
  }
  type Values<Types> = { -readonly [Index in keyof Types]: ValueOf<Types[Index]> };
  type Args<Of extends Signature> = Extract<Values<Of["params"]>, unknown[]>;
  type Result<Of extends Signature> = ValueOf<Of["returns"]>;

  /** A place in code, and the bytes that must be there, such as `"55 8b ec ??"`. */
  export interface CodeSite {
    readonly address: number;
    readonly startsWith: string;
  }
  export type Target =
    | CodeSite
    | { readonly dll: string; readonly import: string | number; readonly importer?: string }
    | { readonly vtable: number; readonly slot: number; readonly holds?: number };

  /** Valid only inside a handler, as are the calls below. */
  export interface Cpu extends Record<"eax" | "ebx" | "ecx" | "edx" | "esi" | "edi" | "ebp" | "esp" | "eflags", number> {
    resumeAt(address: number): void;
  }
  export interface ObservedCall<Of extends Signature> {
    readonly cpu: Cpu;
    readonly returnAddress: number;
    arg<Index extends number>(index: Index): Args<Of>[Index];
  }
  export interface EnteringCall<Of extends Signature> extends ObservedCall<Of> {
    setArg<Index extends number>(index: Index, value: Args<Of>[Index]): void;
    /** Returns to the caller without running the original. */
    skip(result: Result<Of>): void;
  }
  /** Undoes it early. A reload does so anyway. */
  export interface Owned {
    dispose(): void;
  }

  export function checkSite(site: CodeSite): void;
  export function nativeFunction<const Of extends Signature & { address: number; startsWith?: string }>(
    site: Of,
  ): (...args: Args<Of>) => Result<Of>;
  export function nativeCaller<const Of extends Signature>(
    signature: Of,
  ): (address: number, ...args: Args<Of>) => Result<Of>;
  export function nativeCallback<const Of extends Signature>(
    signature: Of,
    body: (...args: Args<Of>) => Result<Of>,
  ): Owned & { readonly address: number };
  export function hookFunction<const Of extends Target & Signature, State = undefined>(
    target: Of,
    handlers: {
      onEnter?(call: EnteringCall<Of>): State;
      onLeave?(call: { readonly cpu: Cpu; result: Result<Of> }, state: State): void;
    },
  ): Owned;
  /** Also hears calls made on other threads, a moment later. */
  export function observeFunction<const Of extends Target & Signature>(
    target: Of,
    observer: (call: ObservedCall<Of>) => void,
    options?: { readonly textArgument?: number },
  ): Owned;
  export function hookInstruction(site: CodeSite, handler: (cpu: Cpu) => void): Owned;
  export function patchBytes(site: CodeSite, replacement: ArrayLike<number>): Owned;
}

/** Melange's addresses and layouts for build #1077, untyped. */
declare module "melange:engine";

declare module "melange:host" {
  /** Adds `wum.<name>` for the mods that start after this one. Arguments and results are copied as plain data. */
  export function addNamespace(
    name: string,
    functions: Record<string, (this: { caller: string }, ...args: any[]) => unknown>,
    options?: { readonly deepDesertOnly?: boolean },
  ): void;
  /** `run` gets the rest of the line, and returns plain data or a promise of it. */
  export function addVerb(name: string, summary: string, run: (text: string) => unknown): void;
  /** A panel with all of the overlay's widgets. A slash in the title makes a submenu of View. */
  export function addPanel(title: string, draw: (ui: any) => void, options?: { readonly open?: boolean }): void;
}

declare module "melange:postfx" {
  export interface PassOptions {
    /** The pass's id is `<mod id>/<name>`. */
    readonly name: string;
    readonly title?: string;
    readonly stage?: "PostWorld" | "Final";
    readonly order?: number;
    /** On unless given, until the player decides. */
    readonly enabled?: boolean;
    /** Whether it reads the depth buffer. */
    readonly depth?: boolean;
  }

  /** Valid only while the pass is being drawn. */
  export interface PassFrame {
    /** The texture of the picture so far, bound on unit 0. */
    readonly srcColor: number;
    /** Bound on unit 1. It is 0 unless the pass asked for it. */
    readonly srcDepth: number;
    readonly width: number;
    readonly height: number;
    /** Another object means another GL context, in which no earlier name is valid. */
    readonly context: object;
    /** Calls any GL function that takes no double. Text and typed arrays pass as pointers; the result is unsigned. */
    gl(name: string, ...args: (number | boolean | string | ArrayBufferView)[]): number;
    /** Compiles a fragment shader once, makes it current, and feeds `mg_scene`, `mg_depth` and the built-in uniforms. */
    useShader(source: string): number;
    drawFullScreen(): void;
  }

  /** Adds a full-screen pass, and gives its id. After three faults it is switched off. */
  export function addPass(options: PassOptions, draw: (frame: PassFrame) => void): string;
}
