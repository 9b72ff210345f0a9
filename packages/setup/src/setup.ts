import { CommandError, describeError, renamePatiently, Signal } from "@melange/core";
import { deleteBackup, findBackup, pruneBackups } from "./backups.ts";
import { type DisplayChange, writeDisplay } from "./display/display.ts";
import { at, has } from "./files.ts";
import { checkGame, runsFrom } from "./find/check.ts";
import { detectGames } from "./find/detect.ts";
import { refuseWhileRunning, whyClosed } from "./gate.ts";
import { hasMelange } from "./ini.ts";
import { asi, asiOff, copiesOf } from "./layout.ts";
import { applyMemory, readMemory, switchMemory } from "./memory.ts";
import type { Applied, Candidate, Plan, PlanRequest, Progress, SetupStatus, VanillaPlan } from "./methods.ts";
import { Draft } from "./plans/draft.ts";
import { type InstallRequest, planInstall } from "./plans/install.ts";
import { planRestore } from "./plans/restore.ts";
import { planUninstall } from "./plans/uninstall.ts";
import { planVanilla, rescueReplays } from "./plans/vanilla.ts";
import { surveySetup } from "./survey.ts";
import { recoverFolder, transact } from "./transaction/transaction.ts";
import { explainTrouble } from "./transaction/trouble.ts";

export interface SetupOptions {
  /** The release that this program belongs to. It may be the game folder. */
  readonly releaseFolder: string;
  readonly gameFolder?: string | undefined;
  readonly documents?: string | undefined;
  /** Hears of a folder that the player has chosen, and of whether to remember it. */
  onSelect?(path: string, save: boolean): void;
}

const planChanged = (): CommandError =>
  new CommandError("The game folder has changed since the plan was made. Look at the new plan.", "planChanged");

/** Everything that changes a game folder, one thing at a time. Expected failures are `CommandError`s. */
export class Setup {
  readonly onChange: Signal = new Signal();
  readonly onProgress: Signal<[Progress]> = new Signal();
  readonly releaseFolder: string;
  readonly #options: SetupOptions;
  #gameFolder: string | undefined;
  #busy = false;

  constructor(options: SetupOptions) {
    this.#options = options;
    this.releaseFolder = options.releaseFolder;
    this.#gameFolder = options.gameFolder;
  }

  get gameFolder(): string | undefined {
    return this.#gameFolder;
  }

  get busy(): boolean {
    return this.#busy;
  }

  requireGame(): string {
    if (this.#gameFolder === undefined) throw new CommandError("Choose the game's folder first.", "unavailable");
    return this.#gameFolder;
  }

  detect(): Candidate[] {
    return detectGames({ saved: this.#gameFolder, self: this.releaseFolder });
  }

  select(given: string, save: boolean): SetupStatus {
    this.#requireIdle();
    const { path, verdict, error } = checkGame(given);
    if (verdict === "notFound" || verdict === "noExe") throw new CommandError(error ?? "");
    this.#gameFolder = path;
    this.recover();
    this.#options.onSelect?.(path, save);
    this.onChange.emit();
    return this.status();
  }

  status(): SetupStatus {
    return surveySetup(this.#gameFolder, this.releaseFolder);
  }

  /** Finishes a change that was cut short. If it cannot, it gives the reason, which every later change gives too. */
  recover(): string | undefined {
    if (this.#gameFolder === undefined || this.#busy || runsFrom(this.#gameFolder)) return undefined;
    try {
      recoverFolder(this.#gameFolder);
      return undefined;
    } catch (error) {
      return describeError(error);
    }
  }

  plan(request: PlanRequest): Plan {
    return this.#draft(request, this.releaseFolder).plan;
  }

  /** With a `planId`, only if that is still the plan. */
  apply(request: PlanRequest, planId?: string): Promise<Applied> {
    return this.#carryOut(request.action, () => {
      const draft = this.#draft(request, this.releaseFolder);
      if (!draft.plan.refused && planId !== undefined && planId !== draft.plan.planId) throw planChanged();
      return draft;
    });
  }

  /** Installs a downloaded release over the Melange that is there. */
  update(releaseFolder: string): Promise<Applied> {
    return this.#carryOut("update", () => this.#draft({ action: "update" }, releaseFolder));
  }

  restore(backupId: string): Promise<Applied> {
    return this.#carryOut("restore", (game) => {
      const draft = this.#open("folder");
      planRestore(draft, game, findBackup(game, backupId));
      return draft;
    });
  }

  deleteBackup(backupId: string): void {
    this.#edit((game) => deleteBackup(findBackup(game, backupId)));
  }

  vanillaPlan(): VanillaPlan {
    return planVanilla(this.#open("game"), this.requireGame(), this.releaseFolder, this.#options.documents);
  }

  vanillaApply(planId: string): Promise<Applied> {
    return this.#carryOut("vanilla", (game) => {
      const draft = this.#open("game");
      const plan = planVanilla(draft, game, this.releaseFolder, this.#options.documents);
      if (plan.refused) return draft;
      if (plan.planId !== planId) throw planChanged();
      rescueReplays(game, plan);
      return draft;
    });
  }

  setMelangeEnabled(on: boolean): SetupStatus {
    this.#edit((game) => {
      refuseWhileRunning(game);
      if (!hasMelange(game)) throw new CommandError("Melange is not installed in this folder.");
      if (on && copiesOf(game, asi).length > 0) return;
      const renames = (on ? copiesOf(game, asiOff).slice(0, 1) : copiesOf(game, asi).reverse()).map((from) => {
        return { from, to: on ? from.replace(/\.off$/, "") : `${from}.off` };
      });
      if (renames.some(({ to }) => has(game, to))) {
        throw new CommandError(`There is both a ${asi} and a ${asiOff}. Repair the install first.`);
      }
      for (const { from, to } of renames) renamePatiently(at(game, from), at(game, to));
    });
    return this.status();
  }

  /** Says whether `/FS` was taken out of `local.cfg`. */
  setDisplay(change: DisplayChange): boolean {
    return this.#edit((game) => writeDisplay(game, change));
  }

  setMemory(on: boolean): void {
    this.#edit((game) => switchMemory(game, on));
  }

  /** Brings the exe in line with the 4 GB setting, since Steam's verify undoes it. Nothing here stops a launch. */
  beforeLaunch(): string | undefined {
    const game = this.#gameFolder;
    if (game === undefined || !hasMelange(game)) return undefined;
    try {
      const { enabled } = readMemory(game);
      return applyMemory(game, enabled) ? (enabled ? "applied" : "reverted") : undefined;
    } catch (error) {
      return `failed:${explainTrouble(error, game).message}`;
    }
  }

  #requireIdle(): void {
    if (this.#busy) throw new CommandError("Melange is still changing the game folder. Wait for it.", "busy");
  }

  #open(needs: "game" | "folder"): Draft {
    const draft = new Draft();
    draft.refuse(whyClosed(this.requireGame(), needs));
    return draft;
  }

  #draft(request: PlanRequest | InstallRequest, source: string): Draft {
    const { action } = request;
    this.recover();
    const draft = this.#open(action === "uninstall" ? "folder" : "game");
    if (action === "uninstall") planUninstall(draft, this.requireGame(), request.removeData);
    else planInstall(draft, this.requireGame(), source, { ...request, action });
    return draft;
  }

  #edit<Result>(work: (game: string) => Result): Result {
    this.#requireIdle();
    const game = this.requireGame();
    try {
      return work(game);
    } catch (error) {
      throw explainTrouble(error, game);
    } finally {
      this.onChange.emit();
    }
  }

  async #carryOut(action: string, makeDraft: (game: string) => Draft): Promise<Applied> {
    this.#requireIdle();
    const folder = this.requireGame();
    try {
      refuseWhileRunning(folder);
      recoverFolder(folder);
      this.#busy = true;
      const { plan, changes, onlyOurs } = makeDraft(folder);
      if (plan.refused) throw new CommandError(plan.refused);
      const gate = (): void => refuseWhileRunning(folder);
      const onProgress = (progress: Progress): void => this.onProgress.emit(progress);
      const backupId = changes.length > 0 && (await transact({ folder, action, changes, onlyOurs, gate, onProgress }));
      pruneBackups(folder);
      if (!hasMelange(folder)) leaveMemoryMode(folder);
      return { ok: true, ...(backupId && { backupId }), status: this.status() };
    } catch (error) {
      throw explainTrouble(error, folder);
    } finally {
      this.#busy = false;
      this.onChange.emit();
    }
  }
}

function leaveMemoryMode(game: string): void {
  try {
    applyMemory(game, false);
  } catch (error) {
    throw explainTrouble(
      error,
      game,
      "Melange is gone, but the exe is still in 4 GB mode. Uninstall again to undo that.",
    );
  }
}
