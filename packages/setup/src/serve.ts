import { type Channel, type Command, CommandError, implement, supply } from "@melange/core";
import { gameExe, steamAppId } from "@melange/engine/install";
import { readDisplay } from "./display/display.ts";
import { checkGame, gameBelow, runsFrom, shopOf } from "./find/check.ts";
import { readMemory } from "./memory.ts";
import { setupChannels, setupMethods } from "./methods.ts";
import type { Setup } from "./setup.ts";
import type { Shell } from "./shell.ts";
import type { Updates } from "./updates/updates.ts";

interface Parts {
  readonly setup: Setup;
  readonly updates: Updates;
  readonly shell: Shell;
}

const done = async (work: unknown): Promise<Record<string, never>> => {
  await work;
  return {};
};

function commandsOf({ setup, updates, shell }: Parts): Command[] {
  return implement(setupMethods, {
    "setup.detect": () => ({ candidates: setup.detect() }),
    async "setup.browse"({ start }) {
      const path = await shell.browse(start ?? setup.gameFolder);
      const child = path && gameBelow(path);
      return { path: path ?? null, ...(child && { hint: "child", child }) };
    },
    "setup.validate": ({ path }) => checkGame(path),
    "setup.status": () => setup.status(),
    "setup.select": ({ path, save }) => setup.select(path, save),
    "setup.setMelangeEnabled": ({ on }) => setup.setMelangeEnabled(on),
    "setup.plan": (request) => setup.plan(request),
    "setup.apply": (request) => setup.apply(request, request.planId),
    "setup.restore": ({ backupId }) => setup.restore(backupId),
    "setup.deleteBackup": ({ backupId }) => done(setup.deleteBackup(backupId)),
    "setup.vanillaPlan": () => setup.vanillaPlan(),
    "setup.vanillaApply": ({ planId }) => setup.vanillaApply(planId),
    "setup.verifyGame"() {
      if (shopOf(setup.requireGame()) === "steam") return done(shell.open(`steam://validate/${steamAppId}`));
      throw new CommandError("This copy is not Steam's. Verify it in GOG Galaxy, or install the game again.");
    },
    "setup.elevate": ({ resume }) => done(shell.elevate(["--game", setup.requireGame(), "--resume", resume])),
    "display.get": () => readDisplay(setup.requireGame(), shell.monitor()),
    "display.set"(change) {
      const removedFs = setup.setDisplay(change);
      return { ...readDisplay(setup.requireGame(), shell.monitor()), removedFs };
    },
    "launcher.laa.get": () => readMemory(setup.requireGame()),
    "launcher.laa.set"({ enabled }) {
      setup.setMemory(enabled);
      return readMemory(setup.requireGame());
    },
    "update.status": () => updates.status(),
    "update.check"() {
      void updates.check();
      return updates.status();
    },
    "update.setAuto"({ on }) {
      updates.setAuto(on);
      return updates.status();
    },
    "update.apply": async () => done(shell.restart(await updates.apply())),
  });
}

function channelsOf({ setup, updates, shell }: Parts): Channel[] {
  return supply(setupChannels, {
    setup(_, feed) {
      let [changed, running] = [true, false];
      // Nothing tells us that the game has started or ended.
      const refresh = feed.every(1000, () => {
        // The sure test opens the exe for writing, and in that moment Windows would refuse to start the game.
        const now =
          setup.gameFolder !== undefined && shell.mayBeRunning?.(gameExe) !== false && runsFrom(setup.gameFolder);
        if (changed || now !== running) feed.send({ status: setup.status() });
        [changed, running] = [false, now];
      });
      const onChange = (): void => {
        changed = true;
        refresh();
      };
      feed.owned.use(setup.onChange.on(onChange));
      feed.owned.use(setup.onProgress.on((progress) => feed.send({ progress })));
    },
    update(_, feed) {
      let changed = true;
      feed.every(250, () => {
        if (changed) feed.send({ status: updates.status() });
        changed = false;
      });
      const onChange = (): void => {
        changed = true;
      };
      for (const signal of [updates.onChange, setup.onChange]) feed.owned.use(signal.on(onChange));
    },
  });
}

/** What Melange.exe registers with its Oasis server. */
export const serveSetup = (parts: Parts): { commands: Command[]; channels: Channel[] } => ({
  commands: commandsOf(parts),
  channels: channelsOf(parts),
});
