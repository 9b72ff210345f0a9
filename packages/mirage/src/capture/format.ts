// The members of a `.mcap` file, version 1. docs/gl-trace.md describes them.

export const captureHeader = { format: "melange-capture", version: 1 } as const;

export interface CaptureOptions {
  readonly frames: number;
  readonly textures: boolean;
  readonly shaders: boolean;
  readonly frameImage: boolean;
  readonly bufferSizes: boolean;
  readonly maxTextureMB: number;
}

export interface CaptureStatus {
  readonly state: "idle" | "armed" | "recording" | "writing" | "done" | "failed";
  /** The file, from `writing` on. */
  readonly path: string;
  readonly error?: string;
}

export interface Manifest {
  readonly melangeVersion: string;
  readonly exeSha256: string;
  readonly exeBuild: string;
  readonly gl: { readonly vendor: string; readonly renderer: string; readonly version: string };
  readonly window: { readonly w: number; readonly h: number };
  readonly frames: readonly number[];
  readonly scene: string;
  readonly counts: Readonly<
    Record<"calls" | "draws" | "textures" | "programs" | "programsWithAsm" | "payloads" | "events", number>
  >;
  readonly options: CaptureOptions;
  readonly files: readonly string[];
  readonly droppedRecords: number;
  readonly droppedPayloads: number;
  readonly readbackMs: number;
  readonly notes: readonly string[];
}

/** Pointers and floats that are not finite are strings. */
export type Value = number | string;
export type Payload = null | Value[] | { data: Value[]; capped: true } | { bytes: number; hash: string };

export interface CapturedCall {
  readonly i: number;
  readonly f: number;
  readonly fn: string;
  readonly src: string;
  readonly caller: string;
  readonly pass: number;
  readonly args: readonly Value[];
  readonly text: string;
  readonly payload: Payload;
  readonly raw?: true;
  readonly truncated?: true;
  readonly bytes?: number;
  readonly tsc: number;
}

export type CapturedEvent = { readonly at: number } & (
  | { readonly type: "stage"; readonly stage: string; readonly frame: number }
  | { readonly type: "frame-end" | "frame-begin"; readonly frame: number }
  | { readonly type: "pass"; readonly pass: number; readonly frame: number }
  | {
      readonly type: "cg-bind";
      readonly target: number;
      readonly arb: number;
      readonly program: string;
      readonly frame: number;
    }
  | { readonly type: "note"; readonly text: string }
);

export interface CapturedState {
  readonly which: "begin" | "end";
  readonly frame: number;
  readonly values: Readonly<Record<string, unknown>>;
}

export interface CapturedProgram {
  readonly n: number;
  readonly file: string;
  readonly entry: string;
  readonly stage: "vertex" | "fragment";
  readonly cgProgram: number;
  readonly arbName: number;
  readonly binds: number;
  readonly source: string;
  readonly failed: boolean;
  readonly overridden: boolean;
  readonly glsl: boolean;
  readonly owner: string;
  readonly asm: string;
}

export interface CapturedTexture {
  readonly gl: number;
  readonly w: number;
  readonly h: number;
  readonly internalFormat: number;
  readonly levels: number;
  readonly depth: boolean;
  readonly name: string;
  readonly file: string;
  readonly skipped?: "deleted" | "not a 2D texture" | "maxTextureMB reached" | "glGetTexImage failed";
}
