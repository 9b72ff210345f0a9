// Restore vanilla. We have no list of the game's files, so only what is known to be a framework's is moved.
import { constants, copyFileSync, lstatSync, mkdirSync } from "node:fs";
import { join, posix } from "node:path";
import { loaderNames, namesIn } from "@melange/engine/install";
import { at, childrenOf, filesAt, has, hashOf, kindOf, shown } from "../files.ts";
import { shopOf } from "../find/check.ts";
import { identityOf } from "../find/detect.ts";
import * as layout from "../layout.ts";
import type { VanillaPlan } from "../methods.ts";
import { describeDll } from "../survey.ts";
import type { Draft } from "./draft.ts";
import { dataOf, downloadLeftovers } from "./uninstall.ts";

const place = "^((scripts|plugins)/)?";
const frameworks = [
  { id: "melange", label: "Melange", pattern: `${place}(melange|wumfix)\\.ini$|^mods$` },
  { id: "wumpatch", label: "WUMPatch", pattern: `${place}wum\\.(patch|loader)\\.|^data2$`, overwrites: true },
  {
    id: "renewation",
    label: "Renewation HD, or an early WUMPatch",
    pattern: `${place}patch\\.(asi|ini)`,
    overwrites: true,
  },
  { id: "mousefix", label: "Worms4UHD MouseFix", pattern: `${place}worms4uhd\\.mousefix` },
  { id: "reshade", label: "ReShade", pattern: "^reshade" },
  { id: "specialk", label: "Special K", pattern: "^specialk" },
  { id: "dgvoodoo", label: "dgVoodoo", pattern: "^dgvoodoo" },
  { id: "asi", label: "ASI plugins", pattern: `${place}[^/]+\\.asi$` },
];

/** Names at the top of the folder that the game, Steam or GOG put there. */
const ofTheGame = [
  /^(WormsMayhem|Launcher|RegVideoDLL)\.exe$|^(cg|cgGL|fmod_event|fmodex|glut32|MemoryBufferedFilter|steam_api)\.dll$/i,
  /^(CG|Data|EFMV|speech|_*Redist|__support|lang_\w+|installscript\.vdf|steam_appid\.txt)$/i,
  /^(local|Default|user)\.cfg$|\.csh$|^(XOM.*-|Net_).*\.log$|^(goggame-|unins0|gog\.ico$|support\.ico$)/i,
];

const isReplay = (path: string): boolean => /\.wsr$|(^|\/)desync-[^/]*\.zip$/i.test(path);

function ownerOf(game: string, path: string): { id: string; label: string; overwrites?: boolean } | undefined {
  const framework = frameworks.find(({ pattern }) => new RegExp(pattern, "i").test(path));
  if (framework || ![...loaderNames, "opengl32"].some((name) => `${name}.dll` === path.toLowerCase())) return framework;
  const { description, loadsPlugins } = describeDll(game, path);
  return loadsPlugins ? { id: "loader", label: "ASI loaders" } : frameworks.find(({ label }) => label === description);
}

export function planVanilla(draft: Draft, game: string, self: string, documents: string | undefined): VanillaPlan {
  const ours = [
    ...layout.installedProgram(game),
    ...layout.legacyFiles(game),
    ...downloadLeftovers(game),
    ...dataOf(game),
  ];
  const groups = new Map<string, { label: string; overwrites?: boolean; paths: string[] }>();
  if (ours.length > 0) groups.set("melange", { label: "Melange", paths: layout.distinct(ours) });
  const taken = new Set(ours.map((path) => path.toLowerCase()));
  const unrecognised: string[] = [];
  const opened = (name: string): string[] =>
    /^(scripts|plugins|tools)$/i.test(name) && kindOf(at(game, name)) === "folder" ? childrenOf(game, name) : [name];
  for (const path of namesIn(game).flatMap(opened)) {
    if (taken.has(path.toLowerCase()) || new RegExp(`${place}melange$`, "i").test(path)) continue;
    const owner = ownerOf(game, path);
    if (owner) groups.set(owner.id, { ...owner, paths: [...(groups.get(owner.id)?.paths ?? []), path] });
    else if (!ofTheGame.some((pattern) => pattern.test(path))) unrecognised.push(shown(path));
  }

  for (const { paths } of groups.values()) for (const path of paths) draft.change(path);
  const filesOf = (paths: readonly string[]): string[] => layout.distinct(paths.flatMap((path) => filesAt(game, path)));
  const files = filesOf(draft.changes.map(({ path }) => path));
  return {
    planId: draft.plan.planId,
    ...(draft.plan.refused && { refused: draft.plan.refused }),
    groups: [...groups].map(([id, { label, paths }]) => {
      const tops = layout.distinct(paths.map((path) => path.replace(/^(Melange\/[^/]+)\/.*/i, "$1")));
      return { id, label, paths: tops.map(shown), files: filesOf(paths).length };
    }),
    files: files.length,
    bytes: files.reduce((sum, path) => sum + lstatSync(at(game, path)).size, 0),
    unrecognised,
    replays: files.filter((path) => isReplay(path) && !/^mods\//i.test(path)).map(shown),
    replaysDir: documents ? at(documents, "Melange/replays") : null,
    overwrites: [...groups.values()].filter(({ overwrites }) => overwrites).map(({ label }) => label),
    store: shopOf(game),
    selfInGame: identityOf(self) === identityOf(game),
  };
}

/** A backup gets deleted sooner or later, so recordings also go where the player looks for them. */
export function rescueReplays(game: string, { replays, replaysDir }: VanillaPlan): void {
  if (!replaysDir) return;
  for (const path of replays.map((each) => each.replaceAll("\\", "/"))) {
    const { name, ext } = posix.parse(path);
    const isOther = (file: string): boolean =>
      has(replaysDir, file) && hashOf(at(replaysDir, file)) !== hashOf(at(game, path));
    let file = name + ext;
    for (let count = 2; isOther(file); count++) file = `${name} (${count})${ext}`;
    mkdirSync(replaysDir, { recursive: true });
    if (!has(replaysDir, file)) copyFileSync(at(game, path), join(replaysDir, file), constants.COPYFILE_EXCL);
  }
}
