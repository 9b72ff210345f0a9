import { join, relative } from "node:path";
import { defineCommand, defineModule, type ModuleContext } from "@melange/core";
import type { JobName } from "@melange/core/jobs";
import { bankSites, requireKnownBuild } from "@melange/engine";
import { Banks } from "@melange/engine/state";
import { allocate, checkSite, host, memory, nativeCallback, nativeCaller } from "@melange/native";
import { MenuBuilder } from "../menu-builder.ts";
import type { Skipped } from "../mod-file.ts";
import { type ContentNeeds, filesOf, inCache } from "../needs.ts";
import { Reporter } from "../reporter.ts";
import type { Added, BuiltSchemes, SchemeOrder } from "./job.ts";
import { LoadedLists } from "./lists.ts";

interface State {
  styles: readonly Added[];
  presets: readonly Added[];
  skipped: readonly Skipped[];
}

const job: JobName<SchemeOrder, BuiltSchemes> = { name: "buildSchemeBanks" };

function createBuilder(context: ContentNeeds & ModuleContext<object>, state: State): MenuBuilder<BuiltSchemes> {
  const { frames, jobs, overlay, scenes, thumper, log } = context;
  for (const site of Object.values(bankSites)) checkSite(site);
  const local = join(host.gameFolder, "Data", "Tweak", "LOCAL.XOM");
  const folder = inCache("schemes");
  const banks = new Banks({ allocate, memory, nativeCallback, nativeCaller });
  const lists = new LoadedLists(banks, relative(host.gameFolder, folder).replaceAll("\\", "/"), log);
  const reporter = new Reporter("Game styles and presets", log, overlay);

  return new MenuBuilder(frames, {
    inMenus: () => !scenes.inMatch && banks.atFrontend,
    async build(signal): Promise<BuiltSchemes> {
      // A list that has a mod's entries is built even without any, which puts the game's own back.
      const [styles, presets] = [
        { files: filesOf(thumper, "schemes"), loaded: state.styles },
        { files: filesOf(thumper, "factoryWeapons"), loaded: state.presets },
      ].map(({ files, loaded }) => (files.length + loaded.length > 0 ? files : undefined));
      return styles || presets ? jobs.run(job, { local, folder, styles, presets }, { signal }) : { skipped: [] };
    },
    use(built) {
      const failures: string[] = [];
      for (const kind of ["styles", "presets"] as const) {
        const list = built[kind];
        if (!list) continue;
        if (lists.load(list)) state[kind] = list.added;
        else
          failures.push(`The ${kind} of mods are missing, because the game refused ${list.bankFile}. Export the logs.`);
      }
      state.skipped = built.skipped;
      reporter.report(built.skipped, failures);
    },
    fail(reason) {
      reporter.report([], [`The styles and presets of mods cannot be loaded, because ${reason}.`]);
    },
    watch: () => lists.restore(),
  });
}

export const schemes = defineModule<ContentNeeds>({
  name: "Schemes",
  doc: "Adds the game styles and weapon presets of mods to the game's menus.",
  start(context) {
    const { build, commands, frames, thumper, owned } = context;
    requireKnownBuild(build);
    const state: State = { styles: [], presets: [], skipped: [] };
    let builder: MenuBuilder<BuiltSchemes> | undefined;

    function followMods(): void {
      if (thumper.active.some(({ manifest }) => manifest.schemes.length + manifest.factoryWeapons.length > 0)) {
        builder ??= owned.use(createBuilder(context, state));
      }
      builder?.request();
    }

    owned.use(frames.onNextUpdate(followMods));
    owned.use(thumper.onChange.on(followMods));
    const tell = defineCommand({
      name: "schemes.state",
      summary: "The game styles and weapon presets that mods have added, and those that are skipped.",
      run: () => ({ ...state, busy: builder?.busy ?? false }),
    });
    owned.use(commands.register(tell));
  },
});
