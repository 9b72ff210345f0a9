import { CommandError, describeError, type Logger } from "@melange/core";
import { readCheckedFiles } from "@melange/engine/bindings";
import type { Hold } from "@melange/lobby/portable";
import { memory } from "@melange/native";
import type { Desk } from "../desk.ts";
import { levelJobName } from "../job-name.ts";
import type { LevelStarted, TestState, TestStatus } from "../methods.ts";
import { levelKey, testStem } from "../model/names.ts";
import type { TimeOfDay } from "../model/values.ts";
import { placesOf } from "../work/places.ts";
import { dropStaleShadows, refreshChunk } from "./cached-files.ts";
import type { DeclaredPack } from "./check-pack.ts";
import { GameLevels } from "./game-levels.ts";
import { onHiddenLevelsChange, readHiddenLevels } from "./hidden.ts";
import { describeHostMap, hostMapKey } from "./host-map.ts";
import { LevelScripts, scriptLevel } from "./level-scripts.ts";
import { holdFor, unknownLevelHold } from "./map-gate.ts";
import type { LevelSettings } from "./module.ts";
import type { LevelsNeeds, ScriptedMatch } from "./needs.ts";
import { PackShelves, packOf } from "./pack-shelves.ts";
import { currentLevelName, type ModLevel, Registry, type Source } from "./registry.ts";
import type { Shelf } from "./shelf.ts";
import { TestRun } from "./test-run.ts";

interface Needs extends LevelsNeeds {
  readonly settings: LevelSettings;
  readonly log: Logger;
  /** The packs that have been switched on or rewritten since the game started. */
  readonly changed: ReadonlySet<string>;
  tell(news: TestStatus | LevelStarted): void;
}

/** The game loads its own data for a while after its menu appears, and the save at any time after that. */
const [settleFrames, watchFrames] = [30, 30];

/** Keeps the game's levels in step with the mods and the editor, from the first map until the game closes. */
export class Session implements Disposable {
  readonly #needs: Needs;
  readonly #owned = new DisposableStack();
  readonly #game: GameLevels;
  readonly #registry: Registry;
  readonly #test: TestRun;
  readonly #shelves = new PackShelves((packs) => this.#shelve(packs));
  readonly #scripts = new LevelScripts();
  readonly #tests = new Map<string, Source>();
  readonly #refused = new Map<string, string>();
  readonly #hostMap;
  #hidden: ReadonlySet<string> = new Set();
  #isHooked = false;
  #isBehind = true;
  #builtTest: Source | undefined;
  #testCount = 0;
  #framesInMenu = 0;
  #lastFrameAt = 0;
  /** Of the level that is loading or being played. */
  #loadedKey: string | undefined;

  constructor(needs: Needs) {
    const { frames, scenes, bus, thumper, lobby, workshop, matchVm, log } = needs;
    this.#needs = needs;
    this.#game = new GameLevels(bus);
    this.#registry = new Registry(this.#game, log);
    this.#test = new TestRun(this.#game, (status) => {
      log[status.state === "failed" ? "warn" : "info"](
        `The Test of ${status.key}: ${status.state}. ${status.detail}`.trim(),
      );
      needs.tell(status);
    });
    this.#hostMap = this.#owned.use(lobby.publish(hostMapKey));
    const listeners = [
      frames.onUpdate.on(() => this.#onFrame()),
      thumper.onChange.on(() => this.#followMods()),
      onHiddenLevelsChange.on(() => this.#followMods()),
      workshop.onPackWritten.on((id) => this.#onPackWritten(id)),
      scenes.onMatchStart.on((online) => this.#onMatchStart(online)),
      scenes.onMatchEnd.on(() => this.#test.onMatchEnd()),
      matchVm.onModsLoaded.on((match) => this.#runScript(match)),
      lobby.onEnter.on(() => this.#onLobby()),
      lobby.content.addGate(() => this.#hold()),
      bus.on("WXMsg.StartGame", ({ fields }) => this.#test.onStartGame(String(fields.value))),
    ];
    for (const listener of listeners) this.#owned.use(listener);
    this.#followMods();
  }

  get state(): { readonly test: TestStatus } & Record<string, unknown> {
    return {
      hooked: this.#isHooked,
      busy: this.#isBehind,
      levels: [...this.#registry.sources.values()].flatMap(({ pack, levels }) =>
        levels.map(({ keys, title, stem }) => ({ keys, title, mod: pack?.id ?? null, hidden: this.#hidden.has(stem) })),
      ),
      refused: Object.fromEntries(this.#refused),
      changed: [...this.#needs.changed],
      test: this.#test.status,
      hold: (this.#needs.lobby.isOwner && this.#hold()) || null,
    };
  }

  /** Once every pack in use has been checked. They are registered in the next frame of the menus. */
  async checked(): Promise<void> {
    await this.#shelves.finished;
    this.#reportRefusals();
  }

  /** It answers once the level is built, since a game that is minimised behind the browser has no frames. */
  async test(desk: Desk, order: { project: string; tod?: TimeOfDay }): Promise<{ key: string; state: TestState }> {
    const { lobby, scenes } = this.#needs;
    if (lobby.id !== undefined) throw new CommandError("A Test is played offline. Leave the lobby first.");
    if (scenes.inMatch) throw new CommandError("A Test starts from the game's main menu. Leave the match first.");
    if (this.#test.isUnderWay) throw new CommandError("A Test is already starting. Switch to the game.");
    const key = levelKey(testStem(order.project));
    const serial = ++this.#testCount;
    this.#builtTest = undefined;
    this.#test.begin(key, order.tod !== undefined);
    try {
      const level = await desk.holding(order.project, () => desk.run("buildTest", order));
      const shelf = await desk.run("shelveTest", { level, serial });
      if (serial === this.#testCount && this.#test.isUnderWay) {
        this.#scripts.setForTest(level.stem, order.project, level.script);
        this.#builtTest = shelf;
        this.#tests.set(key, shelf);
        this.#isBehind = true;
      }
    } catch (error) {
      this.#test.fail(describeError(error));
      throw error;
    }
    return { key, state: this.#test.status.state };
  }

  [Symbol.dispose](): void {
    this.#test.fail("Maps were switched off.");
    this.#owned.dispose();
  }

  async #shelve(packs: DeclaredPack[]): Promise<(Shelf | string)[]> {
    const { jobs, host, thumper } = this.#needs;
    const order = { packs, checkedFiles: readCheckedFiles(memory) };
    const outcome = await jobs.run(levelJobName, {
      name: "shelvePacks",
      places: placesOf({ ...host, thumper }),
      order,
    });
    if ("refusal" in outcome) throw new Error(outcome.refusal);
    return outcome.result as (Shelf | string)[];
  }

  #followMods(): void {
    const { thumper, host } = this.#needs;
    const hidden = readHiddenLevels(host.gameFolder);
    const hidesOthers = [...hidden].join() !== [...this.#hidden].join();
    this.#hidden = hidden;
    const hasChanged = this.#shelves.follow(thumper.active.map(packOf).filter(({ levels }) => levels.length > 0));
    this.#isBehind ||= hasChanged || hidesOthers;
    if (hasChanged) this.#publish();
  }

  #onPackWritten(id: string): void {
    this.#shelves.forget(id);
    this.#needs.thumper.refuseMaps(id, undefined);
    this.#followMods();
    void this.#needs.lobby.content.identity?.refresh();
  }

  #onFrame(): void {
    const { scenes, lobby } = this.#needs;
    if (scenes.current !== "menu") {
      this.#framesInMenu = 0;
      return;
    }
    if (this.#test.isWaiting) {
      const now = performance.now();
      this.#test.wait(now - this.#lastFrameAt);
      this.#lastFrameAt = now;
      return;
    }
    const frames = ++this.#framesInMenu;
    if (frames < settleFrames || (!this.#isBehind && frames % watchFrames !== 0) || !this.#game.atFrontend) return;
    if (this.#isBehind && !this.#register()) return;
    this.#registry.resetLastPlayed();
    const level = lobby.isOwner ? this.#registry.find(this.#game.text(currentLevelName)) : undefined;
    const pack = level?.source.pack;
    this.#hostMap.set(level && pack && describeHostMap(pack.id, pack.version, level.title));
  }

  /** Says whether the packs were ready. */
  #register(): boolean {
    const outcomes = this.#shelves.outcomes;
    if (!outcomes) return false;
    this.#isBehind = false;
    const packs = [...outcomes].filter((entry): entry is [string, Source] => typeof entry[1] !== "string");
    const wanted = new Map([...packs, ...this.#tests]);
    if (wanted.size > 0) this.#hook();
    const failures = this.#isHooked ? this.#registry.set(wanted) : new Map<string, string>();
    for (const [name, reason] of failures) {
      if (this.#tests.delete(name)) this.#test.fail(`The level cannot be registered, because ${reason}.`);
      else this.#shelves.refuse(name, reason);
    }
    this.#readScripts();
    const sources = [...this.#registry.sources.keys()];
    if (this.#isHooked)
      this.#needs.log.info(`Maps are registered from: ${sources.join(", ") || "no mod"}.`, { sources });
    if (this.#builtTest && this.#test.status.state === "registering") {
      this.#lastFrameAt = performance.now();
      this.#test.launch();
    }
    this.#builtTest = undefined;
    this.#reportRefusals();
    return true;
  }

  #reportRefusals(): void {
    const { thumper, log, overlay } = this.#needs;
    for (const [id, outcome] of this.#shelves.outcomes ?? []) {
      if (typeof outcome !== "string") this.#refused.delete(id);
      else if (thumper.refuseMaps(id, outcome) || this.#refused.get(id) !== outcome) {
        this.#refused.set(id, outcome);
        const text = `The maps of ${id} are left out: ${outcome}.`;
        log.error(text, { mod: id });
        overlay.toast({ title: "A map pack could not load", text, kind: "error" });
      }
    }
  }

  #hook(): void {
    if (this.#isHooked) return;
    const { lobby, settings } = this.#needs;
    const isOffered = (key: string, allows: (level: ModLevel) => boolean): boolean => {
      const level = this.#registry.find(key);
      return !level || (!this.#hidden.has(level.stem) && allows(level));
    };
    this.#owned.use(
      this.#game.hook({
        onLoad: (key) => this.#onLoad(key),
        isListed: (key) => isOffered(key, (level) => lobby.id === undefined || !this.#holdFor(level)),
        isPooled: (key) => isOffered(key, ({ source }) => source.pack !== undefined && settings.RandomPool),
      }),
    );
    this.#isHooked = true;
  }

  #onLoad(chosen: string): string | undefined {
    const { host, lobby, log } = this.#needs;
    const instead = this.#test.takeOver();
    this.#loadedKey = instead ?? chosen;
    const level = this.#registry.find(this.#loadedKey);
    try {
      if (level) dropStaleShadows(host.gameFolder, level.source.root, level.stem);
      if (level?.source.pack && lobby.id === undefined) refreshChunk(host.gameFolder, level.source.root, level);
    } catch (error) {
      log.warn(`The shadows or the chunk of ${level?.title} may be out of date: ${describeError(error)}.`);
    }
    return instead;
  }

  #onMatchStart(online: boolean): void {
    const key = this.#loadedKey ?? this.#game.text(currentLevelName);
    const level = this.#registry.find(key);
    const source = level ? (level.source.pack ? "pack" : "test") : "vanilla";
    this.#needs.tell({ level: key, stem: this.#game.stemOf(key), source, online, water: this.#game.waterLevel });
    this.#test.onMatchStart();
  }

  #runScript(match: ScriptedMatch): void {
    const key = this.#loadedKey ?? "";
    const level = this.#registry.find(key);
    if (!level) return;
    // Offline, an author's edits apply from the next match. Online, what the others were told must run.
    if (!match.online) {
      this.#scripts.read(level.source);
      this.#publish();
    }
    const script = this.#scripts.of(level.stem);
    if (typeof script === "object") match.load({ ...script, level: scriptLevel(level, key) });
    if (typeof script !== "string") return;
    this.#needs.log.error(script);
    this.#needs.overlay.toast({ title: "A level script could not load", text: script, kind: "error" });
  }

  #onLobby(): void {
    this.#test.fail("A lobby was entered.");
    if (!this.#needs.scenes.inMatch) this.#readScripts();
  }

  #readScripts(): void {
    for (const source of this.#registry.sources.values()) this.#scripts.read(source);
    this.#publish();
  }

  /** A player whose maps are not yet registered, or are not those that the game started with, matches no host. */
  #publish(): void {
    const { lobby, changed } = this.#needs;
    const lines = this.#shelves.ids.flatMap((id) => {
      const source = this.#registry.sources.get(id);
      if (!source || this.#shelves.outcomes?.get(id) !== source) return `pack=${id} absent`;
      return [...this.#scripts.describe(source), ...(changed.has(id) ? [`pack=${id} changed`] : [])];
    });
    lobby.content.setPart("levels", lines.length > 0 ? { lines } : undefined);
  }

  #holdFor(level: ModLevel): Hold | undefined {
    const { lobby, changed, settings } = this.#needs;
    return holdFor(level, { lobby, changed, allowsOnline: settings.Online });
  }

  #hold(): Hold | undefined {
    const key = this.#game.text(currentLevelName);
    const level = this.#registry.find(key);
    if (level) return this.#holdFor(level);
    return key === "" || this.#game.has(key) ? undefined : unknownLevelHold(key);
  }
}
