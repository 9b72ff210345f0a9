// Never run. It compiles only while packages/sdk/types/deep-desert.d.ts agrees with the source.
import type * as Bus from "melange:bus";
import type * as Diagnostics from "melange:diagnostics";
import type * as Engine from "melange:engine";
import type * as Gl from "melange:gl";
import type * as Host from "melange:host";
import type * as Levels from "melange:levels";
import type * as Mods from "melange:mods";
import type * as Native from "melange:native";
import type * as PostFx from "melange:postfx";
import type * as Sim from "melange:sim";
import type * as State from "melange:state";
import type { ResultOf } from "../../packages/core/src/commands/declare.ts";
import type { BusExports } from "../../packages/deep-desert/src/modules/bus.ts";
import type { DiagnosticsExports } from "../../packages/deep-desert/src/modules/diagnostics.ts";
import type { GlExports, StageFrame } from "../../packages/deep-desert/src/modules/gl.ts";
import type { LevelsExports } from "../../packages/deep-desert/src/modules/levels.ts";
import type { JoinedMatch, MatchHandlers } from "../../packages/deep-desert/src/modules/match-part.ts";
import type { ModsExports } from "../../packages/deep-desert/src/modules/mods.ts";
import type { SimExports } from "../../packages/deep-desert/src/modules/sim.ts";
import type { StateExports } from "../../packages/deep-desert/src/modules/state.ts";
import type { HostExports } from "../../packages/deep-desert/src/portable/host-module.ts";
import type * as bindings from "../../packages/engine/src/bindings/index.ts";
import type { EngineMessage } from "../../packages/engine/src/index.ts";
import type { LevelStarted, TestStatus, testMethods } from "../../packages/erg/src/methods.ts";
import type { CaptureFile } from "../../packages/mirage/src/capture/methods.ts";
import type { DumpStatus } from "../../packages/mirage/src/capture/texture-dumper.ts";
import type { GpuReport } from "../../packages/mirage/src/compat/report.ts";
import type { DebugMessage } from "../../packages/mirage/src/debug/messages.ts";
import type { CodeFrame, EffectRow } from "../../packages/mirage/src/postfx/portable/effect.ts";
import type { ProgramRow } from "../../packages/mirage/src/shaders/shader-mods.ts";
import type { Stage } from "../../packages/mirage/src/stages/portable/stage.ts";
import type { FrameSample } from "../../packages/mirage/src/trace/frame-stats.ts";
import type { modes } from "../../packages/mirage/src/trace/settings.ts";
import type * as native from "../../packages/native/src/index.ts";
import type * as layout from "../../packages/native/src/layout/index.ts";
import type { ListedMod } from "../../packages/thumper/src/index.ts";

type Keeps<Actual extends Promised, Promised> = Actual;
type None<Left extends never> = Left;
type Differing<One, Other> = Exclude<One, Other> | Exclude<Other, One>;
type Unlike<One, Other> = Differing<keyof One, keyof Other>;
type Verb<Name extends keyof Host.Verbs> = ReturnType<Host.Verbs[Name]>;
type Declared = { convention: "cdecl"; params: [typeof layout.u32]; returns: typeof layout.u32 };

export type SameNames = [
  None<Unlike<BusExports, typeof Bus>>,
  None<Unlike<DiagnosticsExports, typeof Diagnostics>>,
  None<Unlike<typeof bindings, typeof Engine>>,
  None<Unlike<GlExports, typeof Gl>>,
  None<Unlike<StageFrame, Gl.StageFrame>>,
  None<Unlike<HostExports, typeof Host>>,
  None<Unlike<LevelsExports, typeof Levels>>,
  None<Unlike<ModsExports, typeof Mods>>,
  None<Unlike<SimExports, typeof Sim>>,
  None<Unlike<MatchHandlers, Sim.MatchHandlers>>,
  None<Unlike<StateExports, typeof State>>,
  None<Unlike<CodeFrame, PostFx.PassFrame>>,
  None<Unlike<layout.CodeSite, Native.CodeSite>>,
  None<Exclude<keyof typeof Native, keyof typeof native | keyof typeof layout>>,
  None<Exclude<keyof Native.EnteringCall<Native.Signature>, keyof native.EnteringCall<Declared>>>,
  None<Differing<Stage, Gl.Stage>>,
  None<Differing<layout.Convention, Native.Signature["convention"]>>,
  None<Differing<(typeof modes)[number], Verb<"gltrace.mode">>>,
];

export type SameShapes = [
  Keeps<BusExports, typeof Bus>,
  Keeps<EngineMessage, Bus.Message>,
  Keeps<Bus.Decoder, Parameters<BusExports["addDecoder"]>[0]>,
  Keeps<DiagnosticsExports, typeof Diagnostics>,
  Keeps<GlExports, typeof Gl>,
  Keeps<StageFrame, Gl.StageFrame>,
  Keeps<Omit<HostExports, "runVerb">, Omit<typeof Host, "runVerb">>,
  Keeps<ModsExports, typeof Mods>,
  Keeps<SimExports, typeof Sim>,
  Keeps<JoinedMatch, Sim.Match>,
  Keeps<StateExports, typeof State>,
  Keeps<CodeFrame, PostFx.PassFrame>,
  Keeps<layout.Memory, Native.Memory>,
  Keeps<native.Cpu, Native.Cpu>,
  Keeps<Native.Target, native.Target>,
  Keeps<typeof native, Pick<typeof Native, "findModule" | "findExport" | "checkSite">>,
  Keeps<typeof layout, Pick<typeof Native, "u8" | "u64" | "f32" | "bool" | "vec3" | "textPointer" | "formatAddress">>,
];

export type Results = [
  Keeps<ListedMod[], Verb<"mods.list">>,
  Keeps<DebugMessage, Verb<"gldebug.stats">["messages"][number]>,
  Keeps<FrameSample, Verb<"gltrace.stats">>,
  Keeps<CaptureFile[], Verb<"capture.list">>,
  Keeps<DumpStatus, Verb<"gltrace.texdump">>,
  Keeps<GpuReport, Verb<"gltrace.report">>,
  Keeps<EffectRow[], Verb<"postfx.list">>,
  Keeps<ProgramRow[], Verb<"shaders.list">>,
  Keeps<LevelStarted, Levels.LevelStart>,
  Keeps<TestStatus, Levels.TestStatus>,
  Keeps<ResultOf<(typeof testMethods)["level.test"]>, Awaited<ReturnType<typeof Levels.testProject>>>,
  Keeps<ResultOf<(typeof testMethods)["levels.live"]>, Awaited<ReturnType<typeof Levels.switchPack>>>,
];
