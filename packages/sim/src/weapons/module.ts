import {
  type Commands,
  defineCommand,
  defineModule,
  defineSettings,
  type ModuleContext,
  setting,
  type ValuesOf,
} from "@melange/core";
import type { Hash64 } from "@melange/core/hash64";
import type { Jobs } from "@melange/core/jobs";
import { type Engine, requireKnownBuild } from "@melange/engine";
import type { Lobby } from "@melange/lobby/portable";
import type { Overlay } from "@melange/overlay/portable";
import type { ActiveMods } from "@melange/thumper";
import type { MatchVm } from "../match-vm.ts";
import type { Armoury } from "./armoury.ts";
import { loadArmoury } from "./load-armoury.cjs";

const weaponsSettings = defineSettings("Weapons", "The weapons, icons and meshes of content mods.", {
  ExtraPerExplosion: setting.int(
    8,
    "How many more explosions scripts may add to one of a clone's. Online, everyone needs the same.",
    {
      min: 0,
      max: 64,
    },
  ),
  LogEvents: setting.bool(false, "Logs each event of a clone."),
});

export interface WeaponsNeeds extends Pick<Engine, "build" | "bus" | "scenes"> {
  readonly commands: Commands;
  readonly content: Lobby["content"];
  readonly contributors: { add(contributor: { name: string; version: number; feed(hash: Hash64): void }): Disposable };
  readonly jobs: Jobs;
  readonly matchVm: MatchVm;
  readonly overlay: Pick<Overlay, "toast">;
  readonly thumper: ActiveMods;
}

export type WeaponsContext = WeaponsNeeds & ModuleContext<ValuesOf<typeof weaponsSettings>>;

export const weapons = defineModule<WeaponsNeeds, ValuesOf<typeof weaponsSettings>>({
  name: "Weapons",
  settings: weaponsSettings,
  start(context) {
    const { build, commands, matchVm, scenes, thumper, owned } = context;
    requireKnownBuild(build);
    let armoury: Armoury | undefined;

    /** With no content mod, only the console's script brings this about. */
    function opened(): Armoury {
      if (armoury) return armoury;
      armoury = owned.use(new (loadArmoury().Armoury)(context));
      if (matchVm.match) armoury.startMatch(matchVm.match);
      return armoury;
    }

    function openForMods(): void {
      if (thumper.active.some(({ manifest }) => manifest.kind === "content")) opened();
    }

    owned.use(scenes.onChange.on((scene) => scene === "menu" && openForMods()));
    owned.use(matchVm.onStart.on((match) => (armoury ? armoury.startMatch(match) : openForMods())));
    owned.use(matchVm.addNamespace(() => opened().namespaces.weapon));
    owned.use(matchVm.addNamespace(() => opened().namespaces.clones));
    const tell = defineCommand({
      name: "weapons.state",
      summary: "The mods' weapons and meshes, what the clones have done in this match, and what is left out.",
      run: () => armoury?.describe() ?? null,
    });
    owned.use(commands.register(tell));
  },
});
