import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  CommandError,
  describeError,
  errorCode,
  type Logger,
  removeIfPossible,
  Signal,
  version,
  writeFileAtomic,
} from "@melange/core";
import * as v from "valibot";
import { pruneBackups } from "../backups.ts";
import { at, hashOf, readJson } from "../files.ts";
import { holdsGame } from "../find/check.ts";
import { refuseWhileRunning } from "../gate.ts";
import { hasMelange, openIni, writeIni } from "../ini.ts";
import { findDamage, launcherExe, readRelease } from "../layout.ts";
import type { UpdateStatus } from "../methods.ts";
import { Draft } from "../plans/draft.ts";
import { replaceProgram } from "../plans/install.ts";
import type { ReleaseList } from "../release.ts";
import { updateSettings } from "../settings.ts";
import type { Setup } from "../setup.ts";
import { transact } from "../transaction/transaction.ts";
import { findUpdate } from "./feed.ts";
import { keepNewest, stageUpdate } from "./staging.ts";

export interface UpdatesOptions {
  readonly setup: Setup;
  /** For downloads and the time of the last check. */
  readonly folder: string;
  readonly log: Logger;
}

const memorySchema = v.object({ lastCheck: v.optional(v.string()), applied: v.optional(v.string()) });
type Stage = Omit<UpdateStatus, "current" | "auto" | "lastCheck" | "applied">;

/** Melange.exe's own updates. The feed and the switch are in the game's Melange.ini, where the game reads them too. */
export class Updates {
  readonly onChange: Signal = new Signal();
  readonly #setup: Setup;
  readonly #folder: string;
  readonly #log: Logger;
  readonly #current: string;
  readonly #applied: string | undefined;
  #lastCheck: string | undefined;
  #stage: Stage;
  #checking: Promise<void> | undefined;

  constructor({ setup, folder, log }: UpdatesOptions) {
    [this.#setup, this.#folder, this.#log] = [setup, folder, log];
    this.#current = readRelease(setup.releaseFolder)?.version ?? version;
    const memory = readJson(memorySchema, join(folder, "state.json"));
    this.#lastCheck = memory?.lastCheck;
    this.#applied = memory?.applied === this.#current ? this.#current : undefined;
    if (memory?.applied) {
      this.#remember();
      if (!holdsGame(setup.releaseFolder)) pruneBackups(setup.releaseFolder, 0);
    }
    const latest = keepNewest(folder, this.#current);
    this.#stage = latest ? { phase: "ready", latest } : { phase: "idle" };
  }

  status(): UpdateStatus {
    const { Feed, CheckInGame } = this.#settings();
    return {
      current: this.#current,
      ...(Feed ? this.#stage : { phase: "off" }),
      ...(this.#lastCheck && { lastCheck: this.#lastCheck }),
      ...(this.#applied && { applied: this.#applied }),
      auto: CheckInGame,
    };
  }

  /** The check at Melange.exe's start. Being offline is no error here. */
  async start(): Promise<void> {
    const { Feed, CheckInGame } = this.#settings();
    if (Feed && CheckInGame) await this.#run(Feed, true);
  }

  /** Looks, and downloads what is newer. The outcome is in `status`. */
  check(): Promise<void> {
    const { Feed } = this.#settings();
    if (!Feed) throw new CommandError("Updates are off until [Update] Feed in Melange.ini names a release feed.");
    return this.#run(Feed, false);
  }

  setAuto(on: boolean): void {
    writeIni(this.#setup.requireGame(), updateSettings.name, "CheckInGame", on);
    this.onChange.emit();
  }

  /** Installs the download, and gives the Melange.exe to start in place of this one. */
  async apply(): Promise<string> {
    const { phase, latest } = this.status();
    if (phase !== "ready" || !latest) throw new CommandError("No update has been downloaded.");
    const [source, game] = [join(this.#folder, latest), this.#setup.requireGame()];
    refuseWhileRunning(game);
    const release = readRelease(source);
    if (!release || findDamage(source, release, "content").length > 0) {
      removeIfPossible(source);
      this.#set({ phase: "idle" });
      throw new CommandError("The download has been damaged since it was made. Check for updates again.");
    }
    const installed = hasMelange(game);
    if (installed) await this.#setup.update(source);
    let home = this.#setup.releaseFolder;
    try {
      if (readRelease(home)?.version !== latest) await this.#replaceSelf(source, release);
    } catch (error) {
      if (!installed) throw error;
      this.#log.warn(`The Melange.exe in ${home} stays as it was. ${describeError(error)}`);
      home = game;
    }
    this.#remember(latest);
    return at(home, launcherExe);
  }

  /** For a Melange.exe that runs from the folder it was unzipped into. */
  async #replaceSelf(source: string, release: ReleaseList): Promise<void> {
    const [folder, draft] = [this.#setup.releaseFolder, new Draft()];
    replaceProgram(draft, folder, source, release);
    // Its loader, samples and default settings are what later installs take, unless the player has edited them.
    const shipped = new Map(readRelease(folder)?.files.map(({ path, sha256 }) => [path, sha256]));
    const isDownload = !holdsGame(folder);
    for (const { path } of isDownload ? release.files : []) {
      if (hashOf(at(folder, path)) === shipped.get(path)) draft.change(path, { from: at(source, path) });
    }
    const gate = (): void => refuseWhileRunning(folder);
    await transact({ folder, action: "update", changes: draft.changes, onlyOurs: isDownload, gate });
  }

  #settings(): { Feed: string; CheckInGame: boolean } {
    const { gameFolder, releaseFolder } = this.#setup;
    return openIni(gameFolder ?? releaseFolder).read(updateSettings);
  }

  #set(stage: Stage): void {
    this.#stage = stage;
    this.onChange.emit();
  }

  #remember(applied?: string): void {
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileAtomic(join(this.#folder, "state.json"), JSON.stringify({ lastCheck: this.#lastCheck, applied }));
    } catch (error) {
      this.#log.warn(`The state of updates could not be saved: ${describeError(error)}`);
    }
  }

  #run(feed: string, quiet: boolean): Promise<void> {
    this.#checking ??= this.#look(feed, quiet).finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  async #look(feed: string, quiet: boolean): Promise<void> {
    const before = this.#stage;
    this.#set({ phase: "checking" });
    try {
      const update = await findUpdate(feed, this.#current);
      this.#lastCheck = new Date().toISOString();
      this.#remember();
      // A release that the feed has withdrawn must not stay on offer.
      if (before.latest && before.latest !== update?.version) removeIfPossible(join(this.#folder, before.latest));
      if (!update) return this.#set({ phase: "current" });
      const about = { latest: update.version, ...(update.notes && { htmlUrl: update.notes }) };
      if (before.phase !== "ready" || before.latest !== update.version) {
        const report = (got: number): void =>
          this.#set({ ...about, phase: "downloading", progress: { got, total: update.size } });
        report(0);
        await stageUpdate(this.#folder, update, report);
      }
      this.#set({ ...about, phase: "ready" });
    } catch (cause) {
      const found = this.#stage.phase === "downloading";
      const why = errorCode(cause) === "ENOSPC" ? "the disk is full" : (cause as Error).message;
      const error = `${found ? "The update could not be downloaded" : "Updates could not be looked for"}: ${why}.`;
      this.#log.warn(error);
      this.#set(!found && (quiet || before.phase === "ready") ? before : { phase: "error", error });
    }
  }
}
