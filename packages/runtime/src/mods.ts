import { join } from "node:path";
import { type Command, CommandError, defineCommand, defineModule } from "@melange/core";
import { guard, host } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { ModSettings, Sandbox, sandboxSettings } from "@melange/sandbox";
import {
  ModRunner,
  ModsPanel,
  ModToasts,
  type StoreButton,
  Thumper,
  type ThumperSettings,
  thumperChannels,
  thumperCommands,
  thumperSettings,
} from "@melange/thumper";
import { object, string } from "valibot";
import type { Services } from "./services.ts";

/** What features get of the mods. All of it is idle and empty until the `mods` module runs. */
export interface ModHost {
  /** As `ActiveMods`, it gives the mods in use and tells of changes. */
  readonly thumper: Thumper;
  readonly sandbox: Sandbox;
  readonly modSettings: ModSettings;
  readonly storeButton: StoreButton;
}

export function createModHost({ bus, ini, logs }: Services): ModHost {
  const modSettings = new ModSettings(ini);
  const sandbox = new Sandbox({
    guard,
    log: logs,
    settings: ini.read(sandboxSettings),
    engineEvents: bus,
    modSettings,
    storageFolder: join(host.homeFolder, "Melange", "mods"),
  });
  return { thumper: new Thumper(), sandbox, modSettings, storeButton: { open: undefined } };
}

/** Joins Thumper, which finds the mods, to the sandbox, which runs them, and to the game. */
export const mods = defineModule<Services & ModHost & { overlay: Overlay }, ThumperSettings>({
  name: "Thumper",
  settings: thumperSettings,
  start({
    channels,
    commands,
    frames,
    ini,
    modSettings,
    overlay,
    sandbox,
    scenes,
    thumper,
    settings,
    log,
    owned,
    ...needs
  }) {
    const { gameFolder, documentsFolder } = host;
    owned.use(thumper.open({ gameFolder, documentsFolder, ini, settings, log, inGame: true }));
    owned.use(sandbox);
    const runner = new ModRunner(thumper, sandbox);

    owned.use(thumper.onWithhold.on(() => runner.sync()));

    const verbs = thumperCommands(thumper, (mod) => runner.describe(mod));
    for (const command of [...verbs, reloadCommand(runner)]) owned.use(commands.register(command));
    const feeds = thumperChannels(thumper, (mod) => runner.describe(mod), [sandbox.statusChanged]);
    for (const channel of feeds) owned.use(channels.register(channel));

    const toasts = owned.use(new ModToasts(thumper, overlay));
    owned.use(overlay.panel(new ModsPanel(thumper, runner, modSettings, toasts, needs.storeButton)));
    owned.use(sandbox.statusChanged.on((id, status) => toasts.onStatus(id, status)));

    // Nothing is read before the first frame, so that no mod can delay the game's start.
    owned.use(
      frames.onUpdate.on((frame) => {
        runner.sync();
        if (frame === 1) toasts.afterStart();
        sandbox.frame(frame);
      }),
    );
    owned.use(scenes.onChange.on((scene) => sandbox.post("melange.scene", { scene })));
    owned.use(scenes.onMatchStart.on((online) => sandbox.post("melange.match.start", { online })));
    owned.use(scenes.onMatchEnd.on(() => sandbox.post("melange.match.end")));
  },
});

function reloadCommand(runner: ModRunner): Command {
  return defineCommand({
    name: "thumper.reload",
    summary: "Reloads a mod's manifest and scripts.",
    params: object({ id: string() }),
    words: ["id"],
    run({ id }) {
      const { error } = runner.reload(id);
      if (error) throw new CommandError(error);
    },
  });
}
