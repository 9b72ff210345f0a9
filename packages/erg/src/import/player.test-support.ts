import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Channels, Commands, disposable, loggerFrom, Settings } from "@melange/core";
import { Thumper, thumperSettings } from "@melange/thumper";
import { onTestFinished } from "vitest";
import { contentsOf, scratch } from "../scratch.test-support.ts";
import type { ImportJob } from "./shapes.ts";
import { standaloneImporters } from "./standalone.ts";
import { type RecipeJson, type SampleMap, sampleMembers, sampleRecipe, writeImporter, zipOf } from "./testing.ts";

const log = loggerFrom("error", () => {});

/** A game folder with the game closed. */
export class Player {
  readonly folder = scratch();
  readonly mods = join(this.folder, "Mods");
  readonly thumper = new Thumper();
  readonly #commands = new Commands(log);
  isGameRunning = false;
  zip: Uint8Array = new Uint8Array();

  /** `fill` runs before the start. */
  constructor(fill = (_: string) => {}) {
    fill(this.folder);
    const ini = new Settings(join(this.folder, "Melange.ini"), { readOnly: true });
    const shared = { gameFolder: this.folder, ini, log };
    this.thumper.open({ ...shared, documentsFolder: this.folder, settings: ini.read(thumperSettings), inGame: false });
    standaloneImporters({
      ...{ ...shared, thumper: this.thumper, commands: this.#commands, channels: new Channels() },
      ...{ site: { addRoute: () => disposable(() => {}) }, isGameRunning: () => this.isGameRunning },
    });
  }

  /** Installs the importer `demo`, whose zip has these maps. */
  offer(
    maps: SampleMap[],
    { members = sampleMembers(maps), url = "http://127.0.0.1/unused.zip", edit = (_: RecipeJson) => {} } = {},
  ): this {
    this.zip = zipOf(members);
    const recipe = sampleRecipe(this.zip, maps.length, url);
    edit(recipe);
    writeImporter(this.mods, recipe);
    writeFileSync(join(this.folder, "my maps.zip"), this.zip);
    return this;
  }

  /** Serves the zip on this computer. */
  async host(
    answer = (response: ServerResponse): unknown => response.end(this.zip),
  ): Promise<{ requests: string[]; url: string }> {
    const requests: string[] = [];
    const server = createServer(({ url = "" }, response) => requests.push(url) && answer(response)).listen(
      0,
      "127.0.0.1",
    );
    await once(server, "listening");
    onTestFinished(() => server.close().closeAllConnections());
    return { requests, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/maps.zip` };
  }

  async call(name: string, params = {}): Promise<unknown> {
    return this.#commands.findMethod(`import.${name}`)?.call({ plugin: "demo", ...params });
  }

  start(rest = {}): Promise<unknown> {
    const source = { kind: "file", path: join(this.folder, "my maps.zip") };
    return this.call("start", { source, keepZip: false, accepted: true, ...rest });
  }

  async import(rest = {}): Promise<ImportJob> {
    await this.start(rest);
    return ((await this.call("wait")) as { job: ImportJob }).job;
  }

  read(path: string): Buffer {
    return readFileSync(join(this.folder, path));
  }

  files(wanted = /^(Mods|Melange)\/(?!thumper-state)/): Record<string, string> {
    return Object.fromEntries(Object.entries(contentsOf(this.folder)).filter(([path]) => wanted.test(path)));
  }
}
