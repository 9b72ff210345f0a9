// The modules that a TypeScript mod with Deep Desert can import. docs/deep-desert.md explains them.
// `melange:engine` and the type `Ui` are in deep-desert-generated.d.ts.
// biome-ignore-all lint/suspicious/noExplicitAny: what other mods pass has no declared shape

declare module "melange:native" {
  export interface NativeType<Value> {
    readonly size: number;
    read(memory: Memory, address: number): Value;
    write(memory: Memory, address: number, value: Value): void;
  }
  export type ValueOf<Type> = Type extends NativeType<infer Value> ? Value : never;
  export type Vec3 = [x: number, y: number, z: number];

  export const u8: NativeType<number>, u16: NativeType<number>, u32: NativeType<number>, u64: NativeType<bigint>;
  export const i8: NativeType<number>, i16: NativeType<number>, i32: NativeType<number>;
  export const f32: NativeType<number>, f64: NativeType<number>, pointer: NativeType<number>;
  export const bool: NativeType<boolean>, nothing: NativeType<void>, vec3: NativeType<Vec3>;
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
    readonly name: string;
    readonly size: number;
    /** Throws if the memory cannot be read. */
    at(memory: Memory, address: number): View;
    tryAt(memory: Memory, address: number): View | undefined;
  }
  export type ViewOf<Of> = Of extends Struct<infer View> ? View : never;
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
    /** Where the pattern starts, if not at `address`. */
    readonly checkedFrom?: number;
  }
  export interface FunctionSite extends CodeSite, Signature {}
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

declare module "melange:host" {
  import type { Captures, DebugStats, GlCalls, GpuReport, TextureDump } from "melange:diagnostics";
  import type { ModRow } from "melange:mods";
  import type { Effect, ShaderProgram } from "melange:postfx";

  type Program = { file: string; entry: string };
  /** What a mod's script is doing, once it has been started. */
  export interface ScriptStats extends Partial<Record<"callbacks" | "disabledCallbacks" | "faults" | "bytes", number>> {
    readonly loaded: boolean;
    readonly error: string;
  }
  /** The verbs whose parameters and results are part of this API. */
  export interface Verbs {
    /** Each gives the zip's path. A relative one starts from the game's folder. */
    savelogs(params: { zip: string }): string;
    "savelogs-last"(params?: { zip?: string }): string;
    "mods.list"(): (ModRow & { readonly sandbox?: ScriptStats })[];
    "mods.setEnabled"(params: { id: string; on: boolean }): ModRow;
    "gldebug.stats"(): DebugStats;
    "gltrace.mode"(params?: { mode?: "off" | "count" | "log" }): "off" | "count" | "log";
    "gltrace.stats"(): GlCalls;
    /** Gives the file, once it is written. */
    "gltrace.capture"(params?: { frames?: `${number}`; notex?: "notex" }): string;
    "capture.list"(): Captures;
    "gltrace.texdump"(params?: { count?: number; filter?: string }): TextureDump;
    "gltrace.report"(): GpuReport;
    "postfx.list"(): Effect[];
    "postfx.enable"(params: { id: string; on: boolean }): Effect;
    "postfx.order"(params: { id: string; order: number }): Effect;
    "postfx.param"(params: { id: string; name: string; values: number[] }): number[];
    "shaders.list"(): ShaderProgram[];
    /** Gives how many. */
    "shaders.reload"(params?: { text?: string }): number;
    /** `values` is a number, or several in one text. */
    "shaders.param"(params: Program & { name: string; values?: number | string }): number[];
  }
  /** Runs a verb between two frames, and rejects with its error. Those that `Verbs` leaves out may change. */
  export function runVerb<Name extends keyof Verbs | (string & {})>(
    name: Name,
    ...params: Name extends keyof Verbs ? Parameters<Verbs[Name]> : [params?: object]
  ): Promise<Name extends keyof Verbs ? ReturnType<Verbs[Name]> : unknown>;
  /** Adds `wum.<name>` for the mods that start after this one. Arguments and results are copied as plain data. */
  export function addNamespace(
    name: string,
    functions: Record<string, (this: { caller: string }, ...args: any[]) => unknown>,
    options?: { readonly deepDesertOnly?: boolean },
  ): void;
  /** `run` gets the rest of the line, and returns plain data or a promise of it. */
  export function addVerb(name: string, summary: string, run: (text: string) => unknown): void;
  /** A panel with all of the overlay's widgets. A slash in the title makes a submenu of View. */
  export function addPanel(title: string, draw: (ui: Ui) => void, options?: { readonly open?: boolean }): void;
}

declare module "melange:postfx" {
  export interface Effect extends Required<Omit<PassOptions, "name" | "depth">> {
    readonly id: string;
    readonly state: "off" | "preparing" | "running" | "skipped" | "failed";
    /** Why it failed or is skipped. */
    readonly error: string;
    readonly gpuMs: number | null;
    readonly params: Readonly<Record<string, readonly number[]>>;
  }
  export interface ShaderProgram {
    readonly file: string;
    readonly entry: string;
    readonly stage: "vertex" | "fragment";
    readonly binds: number;
    readonly failed: boolean;
    /** The ids of the mods whose edits it runs with. */
    readonly editedBy: readonly string[];
    readonly glsl: { readonly mod: string; readonly state: "on" | "off" | "paused"; readonly drawn: boolean } | null;
  }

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

declare module "melange:bus" {
  import type { Owned, Vec3 } from "melange:native";

  /** A copy, safe to keep. */
  export interface Message {
    readonly id: number;
    readonly name: string;
    /** Posted to everyone, or delivered straight to the entity `handle`. */
    readonly path: "post" | "deliver";
    readonly handle: number;
    /** The return address of the call. */
    readonly caller: number;
    /** Where the message itself is, until the listener returns. 0 for one that `melange:sim` has sent. */
    readonly address: number;
    readonly className: string | undefined;
    readonly fields: Readonly<Record<string, number | string | Vec3>>;
  }
  export interface Decoder {
    /** The first word of each message of the class. */
    readonly vtable: number;
    readonly className: string;
    /** Up to 64. `text` is a `char*`. */
    readonly fields: Record<
      string,
      [offset: number, type: "u8" | "i8" | "u16" | "i16" | "u32" | "i32" | "f32" | "vec3" | "text"]
    >;
  }

  /** Hears a message before the game handles it. The name may be one that is registered later. */
  export function onMessage(nameOrId: string | number, listener: (message: Message) => void): Owned;
  /** The game sends thousands a second. */
  export function onEveryMessage(listener: (message: Message) => void): Owned;
  /** Adds fields to a class of messages, also for `wum.events` and the log. Those that are known keep their meaning. */
  export function addDecoder(decoder: Decoder): Owned;
  /** All that are registered so far, those of mods included. Ids differ from run to run. */
  export function messageNames(): { id: number; name: string }[];
}

declare module "melange:gl" {
  import type { Owned } from "melange:native";
  import type { PassFrame } from "melange:postfx";

  /** In the order in which they run. */
  export type Stage = "World" | "WorldLate" | "PostWorld" | "Hud" | "Final";

  /** Valid only while the stage is being drawn. */
  export interface StageFrame extends Pick<PassFrame, "gl" | "context"> {
    /** In the scene's pixels, which supersampling multiplies. */
    readonly width: number;
    readonly height: number;
    /** The scene's, which is bound. */
    readonly framebuffer: number;
    /** In the order of `glLoadMatrixf`. Undefined while the game shows no 3D scene. */
    readonly camera: Readonly<Record<"view" | "projection", Float32Array>> | undefined;
    /** Loads the camera's two matrices. False if there is none. */
    useCamera(): boolean;
    /** Whether a feature is there, by the version that made it standard or by its extension. */
    has(version: number, extension: string): boolean;
    /** Runs `body` in a debug group. Without `GL_KHR_debug` it only runs it, and the next two do nothing. */
    group<Result>(label: string, body: () => Result): Result;
    marker(text: string): void;
    label(kind: "buffer" | "shader" | "program" | "texture" | "framebuffer" | "renderbuffer", name: number, label: string): void;
  }

  /** Calls `draw` in each frame, with GL's state saved, made neutral, and put back afterwards. */
  export function onStage(stage: Stage, draw: (frame: StageFrame) => void): Owned;
}

declare module "melange:diagnostics" {
  import type { Owned } from "melange:native";

  export interface LogRecord {
    readonly seq: number;
    readonly wall: string;
    readonly frame: number;
    readonly lvl: "trace" | "debug" | "info" | "warn" | "error" | "fatal";
    readonly cat: string;
    readonly msg: string;
    readonly data: Record<string, unknown> | undefined;
  }
  export interface CompatItem {
    /** `feature` unless given. */
    readonly kind?: "program" | "effect" | "feature";
    readonly id: string;
    readonly status: "loaded" | "skipped" | "failed";
    readonly reason?: string;
  }

  /** A record in the category `mod`, with `data` as its members. */
  export function logRecord(level: Exclude<LogRecord["lvl"], "fatal">, message: string, data?: object): void;
  /** The records still in memory that have a higher `seq`, oldest first. */
  export function logTail(afterSeq?: number): LogRecord[];
  /** Adds a line to the GPU compatibility report, in place of the mod's earlier one with that kind and id. */
  export function reportCompat(item: CompatItem): Owned;

  // What verbs give.
  export interface GpuReport {
    readonly gl: (Readonly<Record<"vendor" | "renderer" | "version" | "glsl", string>> & { readonly extensions: readonly string[] }) | null;
    readonly items: readonly (CompatItem & { readonly owner?: string })[];
  }
  export interface DebugStats {
    readonly debugContext: boolean;
    /** By severity. */
    readonly counts: Readonly<Record<string, number>>;
    readonly messages: readonly (Readonly<Record<"severity" | "source" | "type" | "text", string>> & { readonly count: number })[];
  }
  export interface GlCalls
    extends Readonly<Record<"frame" | "calls" | "draws" | "programSwitches" | "textureBinds" | "textureUploads", number>> {
    /** The busiest first. */
    readonly functions: readonly { readonly name: string; readonly calls: number }[];
  }
  export interface TextureDump {
    readonly folder: string;
    readonly remaining: number;
    readonly written: number;
  }
  export type Captures = { readonly name: string; readonly bytes: number; readonly time: number }[];
}

declare module "melange:mods" {
  import type { Owned } from "melange:native";

  export interface ModRow {
    readonly id: string;
    readonly name: string;
    readonly version: string;
    readonly authors: readonly string[];
    readonly dir: string;
    readonly kind: "client" | "content";
    readonly state: "enabled" | "disabled" | "blocked" | "pending-consent" | "incompatible" | "restart-required";
    /** Why it is not simply enabled; else empty. */
    readonly reason: string;
    /** Its switch. */
    readonly on: boolean;
    /** Its place in the load order, from 0; -1 if it has none. */
    readonly order: number;
    readonly deepDesert: { readonly declared: boolean; readonly granted: boolean };
  }
  /** All but `id` is what that player says. */
  export interface Member {
    /** The SteamID, in digits. */
    readonly id: string;
    readonly name: string;
    readonly me: boolean;
    readonly owner: boolean;
    /** The version of Melange, if any. */
    readonly melange: string | undefined;
    readonly contentHash: string | undefined;
  }

  /** `melange.mods.changed` in `wum.events` tells of changes. */
  export function listMods(): ModRow[];
  /** The content mods in use, and whether they may change the match: always offline, and online if all have this `hash`. */
  export function content(): { hash: string | undefined; agreed: boolean; mods: { id: string; version: string }[] };
  export function lobby(): { id: string; members: Member[] } | undefined;
  /** After we or others have entered or left, and after a change of what they share. */
  export function onLobbyChange(listener: () => void): Owned;
}

declare module "melange:sim" {
  import type { Owned } from "melange:native";

  export interface TickHashes {
    /** 16 hex digits each. */
    readonly engine: string;
    readonly mods: string;
    readonly components: string[];
    /** The state of the game's logic generator, and the number of inputs in the tick. */
    readonly rngLogic: number;
    readonly inputs: number;
  }
  /** Hears of each tick once it is hashed, in any match. For watching only. Silent while Wormsign is off. */
  export function onTickEnd(listener: (tick: number) => void): Owned;
  /** For one of the match's last 4,096 ticks. */
  export function hashesAt(tick: number): TickHashes | undefined;

  /** Its functions work only in the function given to `joinMatches` and in `tick`, and not after an `await`. */
  export interface Match {
    readonly seed: number;
    readonly online: boolean;
    /** From 0 up to 1, from a stream that is this mod's own and the same on every machine. */
    random(): number;
    /** As `wum.sim.send` and `wum.sim.setData`. Each gives the reason if it is refused. */
    send(name: string, value?: number | string): string | undefined;
    setData(id: string, value: number | string): string | undefined;
  }
  export interface Hash extends Record<"u8" | "u16" | "u32" | "f32", (value: number) => Hash> {
    text(value: string): Hash;
    bytes(source: Uint8Array): Hash;
  }
  export interface MatchHandlers {
    /** 50 times a second, after the sim scripts. */
    tick?(tick: number): void;
    /** Feeds what must be the same on every machine into the tick's hash. */
    hash?(hash: Hash, tick: number): void;
    end?(): void;
  }
  /** For content mods, once, at their start. `join` runs as each match starts whose content is agreed. */
  export function joinMatches(join: (match: Match) => MatchHandlers | undefined): void;
}

declare module "melange:state" {
  import type { Vec3 } from "melange:native";

  type Numbers<Key extends string> = Readonly<Record<Key, number>>;
  type Flags<Key extends string> = Readonly<Record<Key, boolean>>;
  export type Point = Numbers<"x" | "y" | "z">;
  /** `currentTeam` and `activeWorm` are slots, or -1. `windDir` is in radians. */
  export interface Match
    extends Flags<"inMatch" | "online" | "attract" | "suddenDeath">,
      Numbers<"currentTeam" | "activeWorm" | "turnsStarted" | "windSpeed" | "windDir" | "waterLevel">,
      Numbers<"turnMs" | "turnMsLeft" | "roundMs" | "roundMsLeft"> {
    readonly theme: string;
  }
  export interface Worm
    extends Numbers<"slot" | "team" | "posInTeam" | "health" | "physicsState" | "weapon" | "yaw">,
      Flags<"active" | "alive"> {
    readonly name: string;
    readonly pos: Point;
    /** In units per millisecond, as an entity's is. */
    readonly vel: Point;
  }
  export interface Team extends Numbers<"slot" | "colour" | "alliance" | "roundsWon" | "score">, Flags<"active" | "ai" | "local"> {
    readonly name: string;
  }
  export interface Entity extends Numbers<"handle" | "object" | "vtable"> {
    /** Its C++ class. */
    readonly type: string;
    readonly kind: "Worm" | "Projectile" | "Crate" | "Barrel" | "Other";
    readonly label: string;
    readonly pos: Point | null;
    readonly vel: Point | null;
  }
  /** A colour is `#` and eight hex digits. What cannot be read is null. */
  export type Value = number | string | Vec3 | { readonly addr: number; readonly class: string } | null;

  export function match(): Match;
  export function worms(): Worm[];
  export function teams(): Team[];
  export function entities(): Entity[];
  export function entity(handle: number): Entity | undefined;
  /** One of the game's named variables, such as `Wind.Speed`. */
  export function variable(name: string): Value | undefined;
  /** It visits every variable, so it is not for each frame. */
  export function variables(prefix?: string): { readonly name: string; readonly type: string; readonly value: Value }[];
  /** Up to 4,096 bytes in hex, with `??` for those that cannot be read, and the class of the object that starts there. */
  export function inspect(address: number, length: number): { readonly type: string; readonly hex: string };
}

declare module "melange:levels" {
  import type { Owned } from "melange:native";

  export interface TestStatus {
    readonly state: "idle" | "registering" | "registered" | "armed" | "starting" | "playing" | "ended" | "failed";
    readonly key: string;
    /** Why it failed, if it did. */
    readonly detail: string;
  }
  export interface LevelStart {
    /** Its key, such as `Multi.CastleGreen`. */
    readonly level: string;
    readonly stem: string;
    readonly source: "vanilla" | "pack" | "test";
    readonly online: boolean;
    readonly water: number | null;
  }
  export interface Levels {
    /** Whether packs are still being checked or registered. */
    readonly busy: boolean;
    /** Those of mods, and with no `mod` the editor's Tests. */
    readonly levels: readonly { keys: readonly string[]; title: string; mod: string | null; hidden: boolean }[];
    /** Why a pack's maps are left out, by its id. */
    readonly refused?: Readonly<Record<string, string>>;
    /** On a lobby's host: why the chosen map keeps the match from starting. */
    readonly hold?: { readonly message: string; readonly nextStep: string } | null;
  }

  export function levels(): Promise<Levels>;
  /** Builds a project of the map editor, and starts a match on it. Offline, at the main menu. */
  export function testProject(project: string, timeOfDay?: "DAY" | "EVENING" | "NIGHT"): Promise<Omit<TestStatus, "detail">>;
  /** Switches a mod that has only maps. Offline, at the main menu. */
  export function switchPack(modId: string, on: boolean): Promise<{ ok: boolean; reason: string }>;
  export function onLevelStart(listener: (start: LevelStart) => void): Owned;
  /** It is told the present state first. */
  export function onTestState(listener: (status: TestStatus) => void): Owned;
}
