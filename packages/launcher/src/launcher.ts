import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openStandalone, type Standalone } from "@melange/cli/standalone";
import {
  type Channel,
  type Command,
  CommandError,
  describeError,
  implement,
  type Logger,
  loggerFrom,
  version,
} from "@melange/core";
import { findInstall, type Install } from "@melange/diagnostics/export";
import { emptyRegistries, type OasisServer, type Registries, standaloneServer } from "@melange/oasis/standalone";
import { Setup, type Shell, serveSetup, Updates } from "@melange/setup";
import { type LauncherState, launcherMethods } from "@melange/web/launcher-methods";
import type { Desktop } from "./desktop.ts";
import { helpMethods } from "./help.ts";
import { launchGame } from "./launch-game.ts";
import type { Options } from "./options.ts";
import { Preferences } from "./preferences.ts";
import { suggestionMethods } from "./suggestions.ts";

export interface LauncherNeeds {
  readonly options: Options;
  readonly desktop: Desktop;
  readonly log: Logger;
  /** `%LOCALAPPDATA%\Melange`. */
  readonly dataFolder: string;
  /** The folder that Melange.exe is in, which it installs from. */
  readonly releaseFolder: string;
  readonly exe: string;
}

/** Any free port, so that it never takes the game's. */
const serverSettings = { Port: 0, PortRange: 1, MaxClients: 8, ReadOnly: false };
const answerMs = 200;

/** Serves setup, and whatever Oasis offers for the chosen game folder once Melange is in it. */
export class Launcher {
  readonly #needs: LauncherNeeds;
  readonly #preferences: Preferences;
  readonly #setup: Setup;
  readonly #updates: Updates;
  readonly #own: { readonly commands: readonly Command[]; readonly channels: readonly Channel[] };
  readonly #server: OasisServer;
  readonly #ending = Promise.withResolvers<void>();
  #game: { readonly key: string; readonly oasis: Standalone | undefined } | undefined;

  constructor(needs: LauncherNeeds) {
    const { options, desktop, log, dataFolder, releaseFolder } = needs;
    this.#needs = needs;
    this.#preferences = new Preferences(join(dataFolder, "launcher.json"), log);
    this.#setup = new Setup({
      releaseFolder,
      gameFolder: options.game || this.#preferences.values.gameDir || undefined,
      documents: desktop.folders.documents,
      onSelect: (gameDir, save) => save && this.#preferences.set({ gameDir }),
    });
    this.#updates = new Updates({ setup: this.#setup, folder: join(dataFolder, "updates"), log });
    const { commands, channels } = serveSetup({ setup: this.#setup, updates: this.#updates, shell: this.#shell() });
    this.#own = { commands: [...commands, ...this.#methods()].map((command) => this.#watched(command)), channels };
    const appFolder = join(releaseFolder, "Melange", "bin", "web");
    this.#server = standaloneServer({ ...emptyRegistries(log), settings: serverSettings, appFolder, log }, [
      "launcher",
    ]);
  }

  /** How many pages are connected. */
  get windows(): number {
    return this.#server.clients.length;
  }

  get ended(): Promise<void> {
    return this.#ending.promise;
  }

  /** Gives the link. */
  async listen(): Promise<string> {
    const unfinished = this.#setup.recover();
    if (unfinished) this.#needs.log.warn(unfinished);
    this.#followGame();
    await this.#server.listen();
    if (this.#needs.options.show !== "none") this.#updates.start();
    return this.#server.url;
  }

  /** A change that is under way is finished first, and the call that asked for this is answered. */
  async quit(): Promise<void> {
    const store = await this.#game?.oasis?.store().catch(() => undefined);
    do await sleep(answerMs);
    while (this.#setup.busy || store?.status.busy);
    this.#server[Symbol.dispose]();
    this.#game?.oasis?.[Symbol.dispose]();
    this.#ending.resolve();
  }

  #install(): Install {
    const { gameFolder } = this.#setup;
    if (!gameFolder) throw new CommandError("Choose the game's folder first.");
    return findInstall(gameFolder, this.#needs.desktop.folders.documents);
  }

  /** Oasis keeps files in the game folder, so it stays out of one that the player has not installed Melange into. */
  #followGame(): void {
    const install = this.#setup.gameFolder ? this.#install() : undefined;
    const wanted = install && existsSync(join(install.homeFolder, "Melange", "bin")) ? install : undefined;
    const key = wanted?.homeFolder ?? "";
    if (key === this.#game?.key) return;
    this.#game?.oasis?.[Symbol.dispose]();
    this.#game = { key, oasis: wanted && this.#openOasis(wanted) };
    const registries: Registries = this.#game.oasis ?? emptyRegistries(this.#needs.log);
    for (const command of this.#own.commands) registries.commands.register(command);
    for (const channel of this.#own.channels) registries.channels.register(channel);
    this.#server.switchTo(registries);
  }

  #openOasis(install: Install): Standalone | undefined {
    const { log } = this.#needs;
    try {
      // Thumper would list every mod at each start.
      const oasis = openStandalone(
        install,
        loggerFrom("warn", (level, message, data) => log[level](message, data)),
        this.#needs.desktop.pickZip,
      );
      for (const command of suggestionMethods(oasis, log)) oasis.commands.register(command);
      oasis
        .store()
        .then((store) => store.reconcile())
        .catch((error: unknown) => log.warn(`The Store's plugins were not checked: ${describeError(error)}`));
      return oasis;
    } catch (error) {
      log.warn(`The plugins cannot be shown: ${describeError(error)}`);
      return undefined;
    }
  }

  /** Logs each change, and follows it to another game folder. */
  #watched(command: Command): Command {
    if (!command.method?.changes) return command;
    const { log } = this.#needs;
    const run = async (params: never): Promise<unknown> => {
      try {
        const result = await command.run(params);
        log.info(`${command.name} is done.`, params);
        return result;
      } catch (error) {
        log.warn(`${command.name} failed: ${describeError(error)}`, params);
        throw error;
      } finally {
        this.#followGame();
      }
    };
    return { ...command, run };
  }

  #shell(): Shell {
    const { desktop, options, exe, log } = this.#needs;
    const shown = { window: [], browser: ["--browser"], none: ["--serve"] }[options.show];
    return {
      browse: desktop.browse,
      monitor: desktop.monitor,
      mayBeRunning: desktop.mayBeRunning,
      open: async (url) => {
        if (!(await desktop.open(url))) throw new CommandError(`Windows has no program that opens ${url}.`);
      },
      elevate: async (args) => {
        if (!(await desktop.start(exe, [...args, ...shown], true)))
          throw new CommandError("Melange was not allowed to start as administrator. Nothing has changed.");
        void this.quit();
      },
      restart: async (updated) => {
        const game = this.#setup.gameFolder;
        if (!(await desktop.start(updated, [...(game ? ["--game", game] : []), ...shown], false)))
          log.warn("The updated Melange.exe could not be started.");
        void this.quit();
      },
    };
  }

  #state(): LauncherState {
    const { options, desktop } = this.#needs;
    const { gameDir, firstRunDone, theme } = this.#preferences.values;
    const { gameFolder } = this.#setup;
    return {
      ...{ version, theme, elevated: desktop.elevated, resume: options.resume },
      // An administrator may be another user, with a launcher.json of their own.
      firstRun: !gameFolder || (!firstRunDone && (options.resume ?? "install") === "install"),
      gameDir: gameFolder ?? null,
      saved: gameFolder?.toLowerCase() === gameDir.toLowerCase(),
    };
  }

  #methods(): Command[] {
    const { desktop, log } = this.#needs;
    const answer = (_: unknown): Record<string, never> => ({});
    return [
      ...implement(launcherMethods, {
        "launcher.state": () => this.#state(),
        "launcher.setTheme": ({ theme }) => answer(this.#preferences.set({ theme })),
        "launcher.finishFirstRun": () => answer(this.#preferences.set({ firstRunDone: true })),
        "launcher.quit": () => answer(this.quit()),
        "launcher.launch": () => launchGame(this.#setup, desktop, log),
      }),
      ...helpMethods({
        desktop,
        install: () => this.#install(),
        modsFolder: () => this.#game?.oasis?.thumper.modsFolder,
      }),
    ];
  }
}
