/// <reference path="../../types/test.d.ts" />
import type { Before, DrawCall, Game, Match, Panel, Played, SettingValue, Team, Worm } from "melange:test";
import { audioNamespace, audioSettings } from "@melange/audio/portable";
import { Channels, Commands } from "@melange/core";
import { unsafeNamespace } from "@melange/deep-desert/portable";
import { ControlsView, gameNamespace, inputNamespace } from "@melange/gameplay/mod-api";
import { graphicsNamespace, Requests } from "@melange/mirage/graphics";
import { postFxNamespace, Stack, shortest } from "@melange/mirage/postfx";
import { type Library, shadersNamespace } from "@melange/mirage/shaders";
import { Site, webNamespace } from "@melange/oasis/portable";
import { uiNamespace } from "@melange/overlay/portable";
import { TestOverlay } from "@melange/overlay/testing";
import { type ApiFunction, type Data, type Namespace, toJson } from "@melange/sandbox";
import { Harness } from "@melange/sandbox/testing";
import { type Mod, ModRunner } from "@melange/thumper";
import { Ticks, wormsignNamespace } from "@melange/wormsign/mod-api";
import { engineMessage } from "../engine-events.ts";
import { FakeMatch } from "./fake-match.ts";
import { FakeScreen } from "./fake-screen.ts";
import { install, storeBeforehand } from "./installed-mod.ts";
import { ListeningMixer } from "./listening-mixer.ts";
import { openShaders } from "./shaders.ts";

const frameMilliseconds = 16;

const noProcess = {
  ...{ base: 0x40_0000, build: { label: "test", known: false } },
  read: (): undefined => undefined,
  write: (): boolean => false,
  call(): never {
    throw new Error("a test has no game to call");
  },
};

/** The real sandbox and `wum`, over a game that a test plays. */
export class FakeGame implements Game, Disposable {
  ground = 0;
  camera = { pos: { x: 0, y: 200, z: 400 }, target: { x: 0, y: 0, z: 0 } };
  window = { width: 1280, height: 720 };
  drawn: readonly DrawCall[] = [];
  readonly uniforms: Record<string, number[]> = {};
  readonly #owned = new DisposableStack();
  readonly #host = this.#owned.use(new Harness());
  readonly #frames = { count: 0 };
  readonly #overlay = new TestOverlay();
  readonly #effects = new Stack();
  readonly #mixer = new ListeningMixer(() => this.#host.now);
  readonly #match: FakeMatch;
  readonly #screen: FakeScreen;
  #mod!: Mod;
  #requests!: Requests;
  #shaders!: Library;

  constructor() {
    const log = this.#host.log.category("game");
    this.#match = new FakeMatch({ frames: this.#frames, log, now: () => this.#host.now, ground: () => this.ground });
    this.#screen = new FakeScreen(this, () => this.#match.scenes.inMatch, log);
  }

  /** Throws if the mod does not load. `dir` is a full path. */
  load(id: string, dir: string, { settings = {}, stored }: Before = {}): void {
    const host = this.#host;
    const log = host.log.category("game");
    const { thumper, mod } = install(host, id, dir);
    this.#mod = mod;
    for (const [key, value] of Object.entries(settings)) this.set(key, value);
    if (stored) storeBeforehand(host, id, stored);
    this.#owned.use(this.#effects.open(host.ini, log));
    this.#effects.setMods(thumper.active);
    const ear = (): [number, number, number] => {
      const { x, y, z } = (this.cameraOverride ?? this.camera).pos;
      return [x, y, z];
    };
    this.#owned.use(this.#mixer.switchOn({ settings: host.ini.read(audioSettings), camera: ear }));
    this.#requests = new Requests(thumper, host.ini);
    this.#shaders = this.#owned.use(openShaders(thumper.active, log));
    this.#shaders.gameValue = (_program, name) =>
      Object.hasOwn(this.uniforms, name) ? this.uniforms[name] : undefined;
    const namespaces = [
      gameNamespace(this.#match.view),
      uiNamespace(this.#overlay, this.#overlay.keys),
      ...this.#screen.namespaces,
      postFxNamespace(this.#effects),
      graphicsNamespace({ requests: this.#requests }),
      shadersNamespace(this.#shaders, this.#screen.textures),
      webNamespace({ commands: new Commands(), channels: new Channels(), site: new Site() }),
      inputNamespace(new ControlsView()),
      audioNamespace(this.#mixer),
      wormsignNamespace({ ticks: new Ticks(), sandbox: host.sandbox }),
      unsafeNamespace(noProcess, log),
    ];
    for (const namespace of namespaces) host.sandbox.addNamespace(namespace);
    new ModRunner(thumper, host.sandbox).sync();
    this.throwFaults();
  }

  /** All of `wum`. */
  get namespaces(): readonly Namespace[] {
    return this.#host.sandbox.namespaces;
  }

  get worms(): Worm[] {
    return this.#match.worms;
  }

  get match(): Game["match"] {
    return this.#match.progress;
  }

  get teams(): Team[] {
    return this.#match.teams;
  }

  get cameraOverride(): Game["cameraOverride"] {
    const { shot } = this.#screen.override;
    const point = ([x, y, z]: readonly [number, number, number]): Game["camera"]["pos"] => ({ x, y, z });
    return shot && { pos: point(shot.pos), target: point(shot.target), fov: shot.fov };
  }

  get texts(): string[] {
    return this.drawn.flatMap(({ text }) => text ?? []);
  }

  get logged(): string[] {
    return this.#host.printed(this.#mod.id);
  }

  get played(): readonly Played[] {
    return this.#mixer.played;
  }

  get manifest(): Game["manifest"] {
    return this.#mod.manifest;
  }

  get stored(): Record<string, unknown> {
    const { sandbox } = this.#host;
    const mod = sandbox.running.find(({ id }) => id === this.#mod.id);
    const storage = sandbox.namespaces.find(({ name }) => name === "storage");
    if (!mod || !storage) return {};
    const { keys, get } = storage.members as Record<"keys" | "get", ApiFunction>;
    const read = (key: string): unknown => JSON.parse(toJson(get.run(mod, key) as Data));
    return Object.fromEntries((keys.run(mod) as string[]).map((key) => [key, read(key)]));
  }

  step(frames = 1, milliseconds: number = frameMilliseconds): void {
    for (let left = frames; left > 0; left--) {
      this.#frames.count++;
      this.#host.step(1, milliseconds);
      this.drawn = this.#screen.draw(this.#host.now, left <= 1);
      this.#mixer.update();
    }
    this.throwFaults();
  }

  wait(seconds: number): void {
    this.step(Math.ceil((1000 * seconds) / frameMilliseconds));
  }

  startMatch(match: Match = {}): void {
    this.endMatch();
    this.#match.start(match);
    this.emit("melange.scene", { scene: "loading" });
    this.emit("melange.match.start", { online: this.#match.scenes.online });
    this.emit("melange.scene", { scene: "match" });
    this.startTurn(this.worms[0]?.slot ?? -1);
  }

  startTurn(slot: number): void {
    if (!this.#match.scenes.inMatch) throw new Error("There is no match. Call game.startMatch() first.");
    if (this.#match.scenes.turnsStarted++ > 0) this.emit("GameLogic.Turn.Ended");
    this.#match.activeWorm = slot;
    this.emit("GameLogic.Turn.Started");
  }

  endMatch(): void {
    if (!this.#match.scenes.inMatch) return;
    this.#match.end();
    this.#screen.override.end();
    this.emit("melange.match.end");
    this.emit("melange.scene", { scene: "menu" });
  }

  emit(name: string, payload: Record<string, unknown> = {}): void {
    if (/^(melange|mod)\./.test(name)) this.#host.sandbox.post(name, payload as Data);
    else this.#host.postFromEngine(name, ...engineMessage(name, payload));
  }

  press(keys: string): void {
    if (!this.#overlay.press(keys)) throw new Error(`The mod has no hotkey ${keys}.`);
    this.throwFaults();
  }

  choose(path: string): void {
    const paths = [...this.#overlay.menuItems].map((item) => item.path.join("/"));
    this.#overlay.choose(paths.find((whole) => whole.endsWith(`/${path}`)) ?? path);
    this.throwFaults();
  }

  panel(title: string): Panel {
    const ui = this.#overlay.panelUi(title);
    const checked = <Result>(act: () => Result): Result => {
      try {
        return act();
      } finally {
        this.throwFaults();
      }
    };
    return {
      read: () => checked(() => ui.frame()),
      click: (label) => void checked(() => ui.click(label)),
      set: (label, value) => void checked(() => ui.set(label, value)),
    };
  }

  set(key: string, value: SettingValue): void {
    this.#host.modSettings.set({ id: this.#mod.id, settings: this.#mod.manifest.settings }, key, value);
  }

  reload(): void {
    this.#host.sandbox.reload(this.#mod.id);
    this.throwFaults();
  }

  effect(name: string): ReturnType<Game["effect"]> {
    const effect = this.#effects.get(`${this.#mod.id}/${name}`);
    if (!effect) throw new Error(`The mod has no postfx/${name}/effect.ini.`);
    return { enabled: effect.enabled, params: effect.row.params };
  }

  shader(file: string, entry: string): ReturnType<Game["shader"]> {
    const { replacements, sliders } = this.#shaders;
    const params = [...sliders.of({ file, entry })].map(([name, { values }]) => [name, Array.from(values, shortest)]);
    return { glsl: replacements.active({ file, entry }) !== undefined, params: Object.fromEntries(params) };
  }

  get graphics(): Game["graphics"] {
    const { filtering, shadowMapSize, samples } = this.#requests;
    const { anisotropy } = filtering.effective;
    return { anisotropy, shadowMapSize: shadowMapSize.effective, samples: samples.effective };
  }

  /** Throws the first fault of a script or an effect, if there has been one. */
  throwFaults(): void {
    const fault = this.#host.log.records.find(({ cat, lvl }) => cat === "sandbox" && lvl === "error")?.msg;
    const effect = this.#effects.effects.find(({ failed }) => failed);
    if (fault || effect) throw new Error(fault ?? `The effect ${effect?.id} failed: ${effect?.problem}`);
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }
}
