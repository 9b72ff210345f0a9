import type { TestState, TestStatus } from "../methods.ts";
import type { GameLevels } from "./game-levels.ts";

const timeOfDayName = "WXD.Level.TimeOfDay";
const patienceMs = 60_000;
/** A minimised game has no frames, and that time is not held against it. */
const longestStepMs = 1000;

type Game = Pick<GameLevels, "isAttractDemo" | "startQuickGame" | "text" | "setText">;

/** One Test at a time: a Quick Game whose level is replaced, once. */
export class TestRun {
  status: TestStatus = { state: "idle", key: "", detail: "" };
  readonly #game: Game;
  readonly #tell: (status: TestStatus) => void;
  #hasOwnTime = false;
  #menusTime: string | undefined;
  #waitedMs = 0;

  constructor(game: Game, tell: (status: TestStatus) => void) {
    this.#game = game;
    this.#tell = tell;
  }

  get isUnderWay(): boolean {
    return this.status.state === "registering" || this.isWaiting;
  }

  /** For the game to start the match. */
  get isWaiting(): boolean {
    return this.status.state === "armed" || this.status.state === "starting";
  }

  begin(key: string, hasOwnTime: boolean): void {
    this.#hasOwnTime = hasOwnTime;
    this.status = { ...this.status, key };
    this.#enter("registering");
  }

  /** The level is registered, and the game is at its frontend. */
  launch(): void {
    this.#waitedMs = 0;
    this.#enter("registered");
    this.#enter("armed");
    if (!this.#game.startQuickGame()) this.fail("The game is not ready for a match. Go to its main menu.");
  }

  fail(detail: string): void {
    if (this.isUnderWay) this.#enter("failed", detail);
  }

  /** The menus have asked for a match of this kind. */
  onStartGame(kind: string): void {
    if (!kind.startsWith("QuickStart")) this.fail("Another kind of match was started first.");
  }

  /** The key to load in place of the menus' choice. The game may ask more than once for a match. */
  takeOver(): string | undefined {
    if (this.status.state === "armed" && this.#game.isAttractDemo)
      this.fail("The game's demo started first. Press a key in the game, and test again.");
    if (this.status.state === "armed") {
      // The level's own bank decides only while the menus name no time of day.
      if (this.#hasOwnTime) {
        this.#menusTime = this.#game.text(timeOfDayName);
        this.#game.setText(timeOfDayName, "");
      }
      this.#enter("starting");
    }
    return this.status.state === "starting" ? this.status.key : undefined;
  }

  onMatchStart(): void {
    if (this.status.state === "starting") this.#enter("playing");
    else this.fail("Another match was started first.");
  }

  onMatchEnd(): void {
    if (this.status.state === "playing") this.#enter("ended");
  }

  wait(elapsedMs: number): void {
    this.#waitedMs += Math.min(elapsedMs, longestStepMs);
    if (this.#waitedMs > patienceMs) this.fail("The match did not start within a minute. Go to the game's main menu.");
  }

  #enter(state: TestState, detail = ""): void {
    if (state !== "starting" && this.#menusTime !== undefined) {
      this.#game.setText(timeOfDayName, this.#menusTime);
      this.#menusTime = undefined;
    }
    this.status = { state, key: this.status.key, detail };
    this.#tell(this.status);
  }
}
