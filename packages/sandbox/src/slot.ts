import { ApiError } from "./api/data.ts";
import type { DeepDesert, PlacedSource } from "./api/mod.ts";
import { Fault } from "./fault.ts";
import { ScriptFiles } from "./mod-files.ts";
import type { Script } from "./script.ts";
import { type Admitted, type Services, Version } from "./version.ts";
import { Watcher } from "./watcher.ts";

export interface ModStatus {
  /** `failed` never got through its top-level code; `stopped` ran until the sandbox ended it. */
  readonly state: "running" | "failed" | "stopped";
  /** Worded for the player. On a running mod, it is why the last reload failed. */
  readonly error?: string;
}

export interface SlotHost extends Services {
  /** Prepares the script of a version. `previous` is that of the version it is to replace. */
  open(version: Version, previous: Script | undefined): Script;
  onStatus(id: string, status: ModStatus): void;
  onReloaded(id: string): void;
}

const noSignature = { params: [], returns: undefined };

function accessOf({ isGranted }: PlacedSource): DeepDesert {
  if (!isGranted) return "none";
  return isGranted() ? "granted" : "withheld";
}

/** One mod's place in the sandbox, which its versions take in turn. */
export class Slot implements Disposable {
  source: PlacedSource;
  status: ModStatus = { state: "failed" };
  readonly #host: SlotHost;
  #running: Version | undefined;
  /** Those of the latest attempt, whether or not it runs. */
  #files: ScriptFiles | undefined;
  #watcher: Watcher | undefined;

  constructor(source: PlacedSource, host: SlotHost) {
    this.source = source;
    this.#host = host;
    const scripts = {
      dir: source.dir,
      stamps: () => this.#files?.stamps ?? new Map(),
      onSaved: () => this.load(),
    };
    if (host.settings.HotReload && source.dir) this.#watcher = new Watcher(scripts, host.log);
  }

  get running(): Version | undefined {
    return this.#running;
  }

  /** Starts a version from the files as they are now. The running one gives way only if that succeeds. */
  load(): ModStatus {
    const isReload = this.#files !== undefined;
    const deepDesert = accessOf(this.source);
    // Code must not cross a change of grant in either direction, as it could in `keep`.
    if (this.#running && this.#running.deepDesert !== deepDesert) this.#endRunning();
    const previous = this.#running;
    const isCovered = deepDesert === "granted" ? this.source.isCovered : undefined;
    this.#files = new ScriptFiles(this.source.dir, () => this.#watcher?.refresh(), isCovered);
    const [next, fault] = this.#start({ ...this.source, deepDesert }, this.#files, previous?.script);
    if (fault) return this.#failed(next, fault);

    const handOver = previous?.script && next.script?.inherit(previous.script);
    previous?.end();
    this.#running = next;
    this.#host.log.info(`${isReload ? "Reloaded" : "Loaded"} ${next.label} ${next.version}`.trimEnd(), {
      mod: next.id,
    });
    this.#report({ state: "running" });
    if (handOver) {
      using onReload = next.adopt(handOver, noSignature);
      onReload.call();
    }
    if (isReload) this.#host.onReloaded(next.id);
    return this.status;
  }

  [Symbol.dispose](): void {
    this.#watcher?.[Symbol.dispose]();
    this.#watcher = undefined;
    this.#endRunning();
  }

  #endRunning(): void {
    this.#running?.end();
    this.#running = undefined;
  }

  #start(source: Admitted, files: ScriptFiles, previous?: Script): [Version, Fault | undefined] {
    const version: Version = new Version(source, files, this.#host, (fault) => this.#stop(version, fault));
    try {
      return [version, version.start(this.#host.open(version, previous))];
    } catch (error) {
      version.end();
      return [version, new Fault(error instanceof ApiError ? error.message : version.reportBug("loading", error))];
    }
  }

  #failed(attempt: Version, fault: Fault): ModStatus {
    const previous = this.#running;
    let outcome = previous ? "The previous version keeps running." : fault.nextStep;
    if (previous && !previous.script?.intact) {
      previous.end();
      const [again, secondFault] = this.#start(previous, previous.files);
      this.#running = secondFault ? undefined : again;
      outcome = secondFault ? fault.nextStep : "The previous version was started afresh.";
    }
    if (fault.fatal) this.#host.guard.collectGarbage();
    const error = `${attempt.label} did not ${previous ? "reload" : "load"}: ${fault.detail}. ${outcome}`;
    this.#host.log.error(error, attempt.logData(fault));
    return this.#report({ state: this.#running ? "running" : "failed", error });
  }

  #stop(version: Version, fault: Fault): void {
    version.end();
    this.#running = undefined;
    // Or what it held would count against the next mod to run.
    this.#host.guard.collectGarbage();
    const error = `${version.label} was stopped: ${fault.detail}. ${fault.nextStep}`;
    this.#host.log.error(error, version.logData(fault));
    this.#report({ state: "stopped", error });
  }

  #report(status: ModStatus): ModStatus {
    this.status = status;
    this.#host.onStatus(this.source.id, status);
    return status;
  }
}
