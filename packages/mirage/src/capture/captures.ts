import { join } from "node:path";
import { CommandError, describeError, removeIfPossible, Signal } from "@melange/core";
import { hashFile, type Jobs } from "@melange/core/jobs";
import { type Stages, stageNames } from "../stages/index.ts";
import { restartAdvice } from "../trace/tracer.ts";
import type { CaptureOptions, CaptureStatus } from "./format.ts";
import { type RawCapture, writeCaptureJob } from "./raw.ts";
import { type CaptureSources, Recording } from "./recording.ts";

export const mostFrames = 8;

interface Needs extends CaptureSources {
  readonly stages: Stages;
  readonly jobs: Jobs;
}

function withDefaults(wanted: Partial<CaptureOptions>): CaptureOptions {
  const { frames = 1, textures = true, shaders = true, frameImage = true, bufferSizes = true } = wanted;
  const clamped = Math.min(Math.max(Math.trunc(frames), 1), mostFrames);
  return { frames: clamped, textures, shaders, frameImage, bufferSizes, maxTextureMB: wanted.maxTextureMB ?? 256 };
}

function fileName(frame: number, now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `${local.slice(0, 10)}_${local.slice(11, 19).replaceAll(":", "-")}_f${frame}.mcap`;
}

/** Makes captures, one at a time, and lists them. */
export class Captures implements Disposable {
  readonly folder: string;
  readonly onChange: Signal<[status: CaptureStatus]> = new Signal();
  readonly #needs: Needs;
  #status: CaptureStatus = { state: "idle", path: "" };
  /** What the capture in progress holds of the game. */
  #held = new DisposableStack();

  constructor(folder: string, needs: Needs) {
    this.folder = folder;
    this.#needs = needs;
  }

  get status(): CaptureStatus {
    return this.#status;
  }

  /** Why a request would be refused now. */
  get refusal(): string | undefined {
    const { tracer } = this.#needs;
    if (!tracer.hooked) return restartAdvice;
    if (tracer.mode === "off") return 'The GL trace is off. Switch it to "count" first.';
    return /^(armed|recording|writing)$/.test(this.#status.state) ? "Another capture is under way." : undefined;
  }

  /** Arms a capture, or throws a `CommandError` at once. The promise gives its last status, and never rejects. */
  request(wanted: Partial<CaptureOptions> = {}): Promise<CaptureStatus> {
    const { refusal } = this;
    if (refusal) throw new CommandError(refusal);
    this.#report({ state: "armed", path: "" });
    return this.#record(withDefaults(wanted))
      .then((raw) => this.#write(raw))
      .then(
        (path) => this.#report({ state: "done", path }),
        (error) => this.#report({ state: "failed", path: "", error: describeError(error) }),
      );
  }

  [Symbol.dispose](): void {
    this.#held.dispose();
  }

  #report(status: CaptureStatus): CaptureStatus {
    this.#status = status;
    this.onChange.emit(status);
    return status;
  }

  #record(options: CaptureOptions): Promise<RawCapture> {
    const { frames, stages } = this.#needs;
    const held = new DisposableStack();
    this.#held = held;
    let recording: Recording | undefined;
    for (const stage of stageNames) {
      const prepare = (): boolean => {
        recording?.markStage(stage);
        return false;
      };
      held.use(stages.on(stage, () => {}, { prepare }));
    }

    const step = (frame: number): RawCapture | undefined => {
      if (recording) {
        recording.endFrame(frame);
        return recording.complete ? recording.finish() : undefined;
      }
      recording = new Recording(this.#needs, options, join(this.folder, fileName(frame + 1, new Date())), held);
      this.#report({ state: "recording", path: "" });
      return undefined;
    };
    return new Promise((resolve, reject) => {
      const stepping = frames.onUpdate.on((frame) => {
        try {
          const raw = step(frame);
          if (!raw) return;
          resolve(raw);
        } catch (error) {
          reject(error);
        }
        held.dispose();
      });
      held.use(stepping);
      held.defer(() => reject(new Error("MirageTrace was switched off")));
    });
  }

  async #write(raw: RawCapture): Promise<string> {
    const { jobs } = this.#needs;
    this.#report({ state: "writing", path: raw.path });
    try {
      const exeSha256 = raw.summary.exeSha256 || (await jobs.run(hashFile, { path: process.execPath })).sha256;
      await jobs.run(writeCaptureJob, { ...raw, summary: { ...raw.summary, exeSha256 } });
      return raw.path;
    } finally {
      // In case the worker never got to it.
      removeIfPossible(raw.spool);
    }
  }
}
