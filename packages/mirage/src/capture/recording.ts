import { version } from "@melange/core";
import type { Engine } from "@melange/engine";
import { currentContext, GL, type GlContext, windowSize } from "@melange/gl";
import type { CallLog, KeptPayloads } from "../trace/call-log.ts";
import { Records, recordBytes } from "../trace/records.ts";
import type { Tracer } from "../trace/tracer.ts";
import type { CapturedState, CaptureOptions } from "./format.ts";
import { readGlState } from "./gl-state.ts";
import { payloadRule } from "./payloads.ts";
import type { RawCapture, RawFrame, RawPicture, RawProgram, RawTexture } from "./raw.ts";
import { ReadBack } from "./read-back.ts";
import { loadRegistry } from "./registry.ts";
import { enumValue, signatureOf } from "./registry-format.ts";
import { Spool } from "./spool.ts";

/** What a capture says of the game besides its calls. */
export interface CaptureSources extends Pick<Engine, "build" | "frames"> {
  readonly tracer: Tracer;
  scene(): string;
  programs(): RawProgram[];
  textureName(texture: { gl: number; w: number; h: number }): string;
}

/** Which argument is the target. The texture follows it. */
const binds = new Map([
  ["glBindTexture", 0],
  ["glBindTextureEXT", 0],
  ["glBindMultiTextureEXT", 1],
]);

function requireContext(): GlContext {
  const gl = currentContext();
  if (!gl) throw new Error("the game has no OpenGL context");
  return gl;
}

/** The frames of one capture. Make it, and call it, just before a frame is presented. */
export class Recording {
  readonly #sources: CaptureSources;
  readonly #options: CaptureOptions;
  readonly #path: string;
  readonly #registry = loadRegistry();
  readonly #spool: Spool;
  readonly #log: CallLog;
  readonly #payloads: KeptPayloads;
  readonly #begin: CapturedState;
  readonly #frames: RawFrame[] = [];
  readonly #textures = new Set<number>();
  #stages: { at: number; stage: string }[] = [];
  #frameStart: number;
  #otherBinds = 0;
  #dropped = 0;

  /** What it takes is given back with `owned`. */
  constructor(sources: CaptureSources, options: CaptureOptions, path: string, owned: DisposableStack) {
    this.#sources = sources;
    this.#options = options;
    this.#path = path;
    this.#spool = owned.use(new Spool(path));
    this.#begin = this.#state("begin");
    this.#log = owned.use(sources.tracer.borrowLog()).log;
    this.#payloads = owned.use(this.#log.keepPayloads());
    this.#setPayloadRules();
    this.#frameStart = this.#log.position;
  }

  get complete(): boolean {
    return this.#frames.length >= this.#options.frames;
  }

  markStage(stage: string): void {
    this.#stages.push({ at: this.#log.callsSince(this.#frameStart), stage });
  }

  endFrame(frame: number): void {
    const calls = this.#log.callsSince(this.#frameStart);
    const dropped = Math.max(calls - this.#log.capacity, 0);
    const pieces = this.#log.latest(calls - dropped);
    const stages = this.#stages.map(({ at, stage }) => ({ at: Math.max(at - dropped, 0), stage }));
    this.#frames.push({ frame, records: this.#spool.append(pieces), stages });
    if (this.#options.textures) this.#noteTextures(pieces);
    this.#dropped += dropped;
    this.#stages = [];
    this.#frameStart = this.#log.position;
    this.#setPayloadRules();
  }

  /** Reads back what the last frame has left, and hands the spool over. */
  finish(): RawCapture {
    const started = performance.now();
    const { build, frames, tracer, scene, programs, textureName } = this.#sources;
    const options = this.#options;
    const gl = requireContext();
    const window = windowSize(frames.deviceContext);
    const states = [this.#begin, this.#state("end")];
    const payloads = this.#spool.append(this.#payloads.pieces());

    let textures: RawTexture[] = [];
    let frameImage: RawPicture | undefined;
    const readBack = new ReadBack(gl, this.#registry, this.#spool, options.maxTextureMB);
    readBack.borrow(() => {
      if (options.frameImage) frameImage = readBack.backBuffer(window);
      const read = [...this.#textures].sort((a, b) => a - b).map((name) => readBack.texture(name));
      textures = read.map((texture) => ({ ...texture, name: textureName(texture) }));
    });

    return {
      path: this.#path,
      entries: tracer.hub.entries.map(({ name, source }) => ({ name, source })),
      ...{ frames: this.#frames, payloads, states, programs: programs(), textures, frameImage },
      summary: {
        melangeVersion: version,
        exeSha256: build.sha256 ?? "",
        exeBuild: build.label,
        gl: { vendor: gl.string(GL.VENDOR), renderer: gl.string(GL.RENDERER), version: gl.string(GL.VERSION) },
        window: { w: window.width, h: window.height },
        scene: scene(),
        options,
        droppedRecords: this.#dropped,
        droppedPayloads: this.#payloads.dropped,
        readbackMs: Math.round(performance.now() - started),
        notes: this.#notes(frameImage !== undefined),
      },
      spool: this.#spool.handOver(),
    };
  }

  #notes(hasImage: boolean): string[] {
    const { unhooked } = this.#sources.tracer.hub;
    return [
      this.#otherBinds > 0 && `${this.#otherBinds} binds of textures that are not 2D were not read back.`,
      this.#dropped > 0 && `The first calls of a frame were lost, ${this.#dropped} in all. Raise RingLog2.`,
      unhooked > 0 && `The game fetched ${unhooked} functions too many to hook, and their calls are missing.`,
      this.#options.frameImage && !hasImage && "The back buffer could not be read.",
      !this.#sources.build.known && "The game's build is unknown, so there are no passes, stages or programs.",
    ].filter((note) => note !== false);
  }

  #state(which: CapturedState["which"]): CapturedState {
    const frame = this.#sources.frames.count + (which === "begin" ? 1 : 0);
    return { which, frame, values: readGlState(requireContext(), this.#registry) };
  }

  #setPayloadRules(): void {
    for (const { name, record } of this.#sources.tracer.hub.functions) {
      const rule = payloadRule(signatureOf(this.#registry, name), this.#options.bufferSizes);
      Object.assign(record, rule ?? { payloadBytes: 0 });
    }
  }

  #noteTextures(pieces: readonly Uint8Array[]): void {
    const targetWords = this.#sources.tracer.hub.entries.map(({ name }) => binds.get(name));
    const flat = enumValue(this.#registry, "TEXTURE_2D");
    // A record may begin in one piece and end in the next.
    let rest: Uint8Array = new Uint8Array();
    for (const piece of pieces) {
      const bytes = Buffer.concat([rest, piece]);
      rest = bytes.subarray(bytes.length - (bytes.length % recordBytes));
      for (const record of new Records(bytes).each()) {
        const word = targetWords[record.entry];
        if (word === undefined || record.word(word + 1) === 0) continue;
        if (record.word(word) === flat) this.#textures.add(record.word(word + 1));
        else this.#otherBinds++;
      }
    }
  }
}
