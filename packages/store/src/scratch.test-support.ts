import { hash } from "node:crypto";
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { memoryLog, Settings } from "@melange/core";
import { Thumper, thumperSettings } from "@melange/thumper";
import { onTestFinished } from "vitest";
import { applyPending } from "./disk/changes.ts";
import { inThisProcess } from "./jobs/index.ts";
import { Store } from "./store.ts";
import { entriesOf, LocalStore, type TestPlugin } from "./testing/index.ts";

export async function localStore(...plugins: TestPlugin[]): Promise<LocalStore> {
  const server = await LocalStore.start();
  onTestFinished(() => server[Symbol.dispose]());
  for (const plugin of plugins) server.add(plugin);
  return server;
}

/** A game folder that is deleted when the test ends. */
export class Install {
  root = mkdtempSync(join(tmpdir(), "melange-Игры 虫-"));
  places = { mods: this.path("Mods"), documents: this.path("Documents"), home: this.root };
  log = memoryLog();
  gate = "";
  thumper = new Thumper();

  constructor() {
    onTestFinished(() => rmSync(this.root, { recursive: true }));
  }

  path(name: string): string {
    return join(this.root, name);
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  write(files: Record<string, string | Uint8Array | undefined>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content ?? "");
    }
  }

  /** As a player would unzip it. */
  put(plugin: TestPlugin): void {
    this.write(Object.fromEntries(entriesOf(plugin).map(({ name, content }) => [`Mods/${name}`, content])));
  }

  /** The hash of each file in Mods, the Store's own included. */
  files(): Record<string, string> {
    const names = globSync(["Mods/**/*", "Mods/.store/**/*"], { cwd: this.root }).sort();
    const files = names.filter((name) => statSync(this.path(name)).isFile() && !name.endsWith(".tmp"));
    return Object.fromEntries(files.map((name) => [name, hash("md5", readFileSync(this.path(name)))]));
  }

  /** Starts as the game or the launcher does, and fetches the list unless told not to. */
  async start(url: string, { inGame = false, refresh = true, settings = {}, ...options } = {}): Promise<Store> {
    const log = this.log.category("store");
    if (this.has("Mods/.store/pending.json")) applyPending(this.places, log);
    const ini = new Settings(this.path("Melange.ini"), { readOnly: true });
    this.thumper = new Thumper();
    const folders = { gameFolder: this.root, documentsFolder: this.places.documents };
    this.thumper.open({ ...folders, ini, settings: ini.read(thumperSettings), log, inGame });
    const store = await Store.open({
      ...{ places: this.places, thumper: this.thumper, jobs: inThisProcess, log, gameBuild: "1077" },
      settings: { IndexUrl: url, MaxDownloadMB: 64, ShowIncompatible: false, ...settings },
      gate: () => this.gate,
      openUrl() {},
      running: inGame ? { async released() {}, settingsChanged() {} } : undefined,
      ...options,
    });
    if (refresh) await store.refresh();
    return store;
  }
}

export async function setUp(...plugins: TestPlugin[]): Promise<{ server: LocalStore; install: Install; store: Store }> {
  const [server, install] = [await localStore(...plugins), new Install()];
  return { server, install, store: await install.start(server.url) };
}

export const summary = (store: Store): string[] =>
  store.list({ incompatible: true }).map(({ id, state, action, latest }) => `${id} ${latest} ${state} ${action}`);
