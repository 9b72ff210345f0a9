import { rmSync } from "node:fs";
import { join } from "node:path";
import { CommandError, type Logger, Signal } from "@melange/core";
import type { KeptFile, Mod, Suspension, Thumper } from "@melange/thumper";
import { type Step, stepAfter } from "./bisection.ts";
import { type Crash, crashFileName, offerAfter, readCrash } from "./crash.ts";
import type { CrashChoice, CrashOffer, NamedMod, SearchStatus, TriageStatus } from "./methods.ts";
import { openState, type State, stateFileName } from "./state.ts";

export interface TriageOptions {
  /** `Melange` in the player's Documents. */
  readonly folder: string;
  readonly thumper: Thumper;
  readonly log: Logger;
  /** `[Triage] SafeMode`. */
  readonly offersAfterCrash: boolean;
}

/** A game that went down this soon might do so again before the player can answer. */
const earlyFrames = 600;

const list = (names: readonly string[]): string =>
  [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");

/** Keeps mods out of use after a crash, in safe mode and during a search. It changes no switch unless it is told to. */
export class Triage {
  readonly onChange: Signal = new Signal();
  readonly #options: TriageOptions;
  readonly #file: KeptFile<State>;
  readonly #crashPath: string;
  #crash: Crash | undefined;

  constructor(options: TriageOptions) {
    this.#options = options;
    this.#file = openState(join(options.folder, stateFileName), options.log);
    this.#crashPath = join(options.folder, crashFileName);
  }

  get status(): TriageStatus {
    const { value, trouble = "" } = this.#file;
    return { crash: this.#offer ?? null, safeMode: value.safeMode, search: this.#search ?? null, trouble };
  }

  get canSearch(): boolean {
    return this.#options.thumper.wanted.length > 0;
  }

  /**
   * Reads the files. In the game, call it before anything looks at the mods. Gives true if a crash has answered a round
   * of the search, since a round that crashes may never get as far as asking.
   */
  read({ ownsFiles } = { ownsFiles: true }): boolean {
    this.#file.sync();
    const { search, safeMode } = this.#file.value;
    const crash = ownsFiles ? readCrash(this.#crashPath) : undefined;
    const answers = crash !== undefined && search !== undefined && "trying" in stepAfter(search.mods, search.answers);
    this.#crash = search || safeMode || !this.#options.offersAfterCrash ? undefined : crash;
    if (crash && !this.#crash) this.#forgetCrash();
    if (answers) this.#file.update((state) => state.search?.answers.splice(search.answers.length, 1, true));
    this.#apply();
    return answers;
  }

  afterCrash(choice: CrashChoice): void {
    const offer = this.#offer;
    if (!offer) throw new CommandError("There is no crash to answer for.");
    if (choice === "without-suspect" && !offer.suspect) throw new CommandError("No mod is suspected.");
    if (choice === "without-suspect" && offer.suspect) this.#options.thumper.setEnabled(offer.suspect.id, false);
    this.#forgetCrash();
    if (choice === "search") this.startSearch();
    else this.setSafeMode(choice === "without-mods");
  }

  /** With no mods on there is nothing to offer. */
  dropCrashWithoutMods(): void {
    if (!this.#crash || this.#offer) return;
    this.#forgetCrash();
    this.#apply();
  }

  setSafeMode(on: boolean): void {
    this.#change((state) => Object.assign(state, { safeMode: on }, on && { search: undefined }));
  }

  startSearch(): void {
    const mods = this.#options.thumper.wanted.map(({ id, manifest }) => ({
      id,
      needs: [
        ...manifest.dependencies.map((needed) => needed.id),
        ...(manifest.generated ? [manifest.generated.by] : []),
      ],
    }));
    if (!this.canSearch) throw new CommandError("No mod is on, so none can be the cause.");
    this.#forgetCrash();
    this.#change((state) => Object.assign(state, { safeMode: false, search: { mods, answers: [] } }));
  }

  answer(broken: boolean): void {
    const search = this.#search;
    if (!search || search.result) throw new CommandError("No round of a search is waiting for an answer.");
    if (search.needsRestart)
      throw new CommandError("This round's mods are not all in use yet. Restart the game first.");
    this.#change((state) => state.search?.answers.splice(search.round - 1, 1, broken));
  }

  undo(): void {
    const given = this.#file.value.search?.answers.length;
    if (!given) throw new CommandError("There is no answer to take back.");
    this.#change((state) => state.search?.answers.splice(given - 1));
  }

  /** Of mods that clash, it is enough to switch off one. */
  finishSearch(switchOff: boolean): void {
    const culprit = this.#search?.result?.culprits[0];
    if (switchOff && !culprit) throw new CommandError("The search has not found a mod.");
    if (switchOff && culprit) this.#options.thumper.setEnabled(culprit.id, false);
    this.#change((state) => Object.assign(state, { search: undefined }));
  }

  /** As the game closes in the ordinary way. */
  noteGoodRun(): void {
    const { thumper } = this.#options;
    if (readCrash(this.#crashPath) || thumper.active.length !== thumper.wanted.length) return;
    const lastGood = Object.fromEntries(thumper.active.map(({ id, version }) => [id, version]));
    this.#file.update((state) => Object.assign(state, { lastGood }));
  }

  get #offer(): CrashOffer | undefined {
    const mods = this.#crash ? this.#options.thumper.wanted : [];
    return this.#crash && mods.length > 0 ? offerAfter(this.#crash, mods, this.#file.value.lastGood) : undefined;
  }

  get #step(): Step | undefined {
    const { search } = this.#file.value;
    return search && stepAfter(search.mods, search.answers);
  }

  get #search(): SearchStatus | undefined {
    const [{ search }, step] = [this.#file.value, this.#step];
    if (!search || !step) return undefined;
    const { mods } = this.#options.thumper;
    const named = (id: string): NamedMod => ({ id, name: mods.find((mod) => mod.id === id)?.name ?? id });
    const progress = { round: search.answers.length + 1, total: search.mods.length };
    if ("trying" in step) {
      const needsRestart = mods.some(({ restartRequired }) => restartRequired);
      return { ...progress, roundsLeft: step.roundsLeft, trying: step.trying.map(named), needsRestart, result: null };
    }
    const culprits = step.culprits.map(named);
    const names = list(culprits.map(({ name }) => name));
    const text = ["The problem is there with no mods too, so no mod causes it.", `${names} causes the problem.`][
      culprits.length
    ];
    const result = {
      culprits,
      text: text ?? `${names} cause the problem together. Switching off any one of them ends it.`,
    };
    return { ...progress, roundsLeft: 0, trying: [], needsRestart: false, result };
  }

  #suspension(): Suspension | undefined {
    const [crash, step, { safeMode, lastGood }] = [this.#crash, this.#step, this.#file.value];
    if (safeMode) return { why: "safe-mode", pick: (wanted) => wanted };
    // Until the player has seen the result, the mod that it names stays out.
    if (step && "culprits" in step)
      return { why: "search", pick: (wanted) => wanted.filter(({ id }) => id === step.culprits[0]) };
    if (step) return { why: "search", pick: (wanted) => wanted.filter(({ id }) => !step.trying.includes(id)) };
    if (!crash) return undefined;
    // Other content mods stay, since they could not come back without a restart.
    const pick = (wanted: readonly Mod[]): Mod[] => {
      const { suspect } = offerAfter(crash, wanted, lastGood);
      const isEarly = !suspect && crash.frame < earlyFrames;
      return wanted.filter(({ id, kind }) => id === suspect?.id || (isEarly && kind !== "content"));
    };
    return { why: "crash", pick };
  }

  #forgetCrash(): void {
    this.#crash = undefined;
    rmSync(this.#crashPath, { force: true });
  }

  #change(change: (state: State) => void): void {
    this.#file.update(change);
    this.#apply();
  }

  #apply(): void {
    this.#options.thumper.suspend(this.#suspension());
    this.onChange.emit();
  }
}
