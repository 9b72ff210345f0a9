import { type Commands, defineCommand, type ModuleStatus, type Modules } from "@melange/core";
import { type Build, build1077, type Frames } from "@melange/engine";
import { crashFixes } from "./crashes/module.ts";
import { Fixes, type MenuNotices } from "./fixes.ts";
import { netSession } from "./session/module.ts";
import { steamTrace } from "./traces/steam.ts";
import { netTrace } from "./traces/winsock.ts";
import { netTransport } from "./transport.ts";

export interface NetNeeds {
  readonly modules: Modules;
  readonly commands: Commands;
  readonly build: Build;
  readonly frames: Frames;
  readonly menuNotices: MenuNotices;
}

/** Starts the three modules of fixes and the two traces. */
export function startNet({ modules, commands, build, frames, menuNotices }: NetNeeds): void {
  const fixes = new Fixes(menuNotices);
  const fixModules = [netTransport, netSession, crashFixes];
  for (const module of fixModules) modules.start(module, { build, frames, fixes });
  modules.start(steamTrace, {});
  modules.start(netTrace, {});
  commands.register(
    defineCommand({
      name: "net.fixes",
      summary: "Each fix, whether it is on, and how often it has stepped in.",
      run: () => fixes.list(),
    }),
  );

  const wanted = ({ name, state }: ModuleStatus): boolean =>
    state === "unavailable" && fixModules.some((module) => module.name === name);
  if (build.known || !modules.list().some(wanted)) return;
  menuNotices.show({
    title: "Melange's fixes are off",
    message: `They work only on build ${build1077.label} of the game, and this is another.`,
    nextStep: "Verify the game's files in Steam or GOG, then restart.",
  });
}
