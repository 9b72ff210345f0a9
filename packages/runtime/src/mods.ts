import { resolve } from "node:path";
import { CommandError, defineCommand, defineModule, disposable, type ValuesOf } from "@melange/core";
import { guard, host } from "@melange/native";
import { type Namespace, Sandbox, sandboxSettings } from "@melange/sandbox";
import { describeMod, type FoundMod, findMods, thumperSettings } from "@melange/thumper";
import { object, string } from "valibot";
import type { Services } from "./services.ts";

/** What features add to `wum`. They do so as they start, before any mod runs. */
export class Namespaces {
  readonly all: Set<Namespace> = new Set();

  readonly add = (namespace: Namespace): Disposable => {
    this.all.add(namespace);
    return disposable(() => this.all.delete(namespace));
  };
}

function describe(mod: FoundMod, sandbox: Sandbox): object {
  const status = sandbox.status(mod.id);
  const running = status && { loaded: status.state === "running", error: status.error ?? "" };
  return { ...describeMod(mod), source: "local", sandbox: running };
}

/** Joins Thumper, which finds the mods, to the sandbox, which runs them, and to the game. */
export const mods = defineModule<Services & { namespaces: Namespaces }, ValuesOf<typeof thumperSettings>>({
  name: "Thumper",
  settings: thumperSettings,
  start({ bus, commands, frames, ini, logs, namespaces, scenes, settings, log, owned }) {
    const sandbox = owned.use(
      new Sandbox({ guard, log: logs, settings: ini.read(sandboxSettings), engineEvents: bus }),
    );
    let found: FoundMod[] = [];

    // Not before, so that no mod can delay the game's start.
    const firstFrame = owned.use(
      frames.onUpdate.on(() => {
        firstFrame[Symbol.dispose]();
        for (const namespace of namespaces.all) sandbox.addNamespace(namespace);
        const modsFolder = resolve(host.gameFolder, settings.ModsDir);
        found = findMods({ modsFolder, documentsFolder: host.documentsFolder, log });
        for (const { client } of found) if (client) sandbox.load(client);
      }),
    );
    owned.use(frames.onUpdate.on((frame) => sandbox.frame(frame)));
    owned.use(scenes.onChange.on((scene) => sandbox.post("melange.scene", { scene })));
    owned.use(scenes.onMatchStart.on((online) => sandbox.post("melange.match.start", { online })));
    owned.use(scenes.onMatchEnd.on(() => sandbox.post("melange.match.end")));

    const list = defineCommand({
      name: "thumper.list",
      summary: "The mods, with their state.",
      run: () => found.map((mod) => describe(mod, sandbox)),
    });
    const reload = defineCommand({
      name: "thumper.reload",
      summary: "Reloads a mod's script.",
      params: object({ id: string() }),
      words: ["id"],
      run({ id }) {
        const status = sandbox.reload(id.toLowerCase());
        if (!status) throw new CommandError(`No mod "${id}" is switched on. "thumper.list" shows the mods.`);
        if (status.error) throw new CommandError(status.error);
      },
    });
    owned.use(commands.register(list));
    owned.use(commands.register(reload));
  },
});
