import { CommandError } from "@melange/core";
import type { ModSettings, SettingValue } from "@melange/sandbox";
import type { Mod } from "@melange/thumper";
import type { Preview } from "./methods.ts";
import type { Entry, Profile } from "./profile.ts";

/** What a profile needs of the Store. */
export interface Shop {
  readonly status: { readonly error: string };
  refresh(): Promise<void>;
  /** Throws a `CommandError` for a mod that it does not know. */
  plan(
    id: string,
    version?: string,
  ): { plan: readonly { id: string; version: string }[]; planError: string; cautions: readonly string[] };
  install(id: string, options: { version: string }): Promise<{ phase: string; message: string }>;
}

export interface SettingChange {
  readonly mod: Mod;
  readonly key: string;
  readonly value: SettingValue;
}

export interface LocalPlan {
  readonly switches: readonly { readonly mod: Mod; readonly on: boolean }[];
  readonly settings: readonly SettingChange[];
  readonly problems: readonly string[];
}

const shown = (value: unknown): string => (JSON.stringify(value) ?? "").slice(0, 60);

export const configurable = ({ id, manifest }: Mod): { id: string; settings: Mod["manifest"]["settings"] } => ({
  id,
  settings: manifest.settings,
});

/** The switches and settings to change, among the mods that are there. A setting that is not named stays as it is. */
export function planLocally({ mods: entries }: Profile, mods: readonly Mod[], modSettings: ModSettings): LocalPlan {
  const wanted = new Map(entries.map((entry) => [entry.id, entry]));
  const [settings, problems] = [[] as SettingChange[], [] as string[]];
  for (const mod of mods) {
    for (const [key, value] of Object.entries(wanted.get(mod.id)?.settings ?? {})) {
      const why = modSettings.whyRefused(configurable(mod), key, value);
      if (why) problems.push(`${mod.name}: ${shown(value)} is left out, because ${why}.`);
      else if (modSettings.get(configurable(mod), key) !== value)
        settings.push({ mod, key, value: value as SettingValue });
    }
  }
  const switches = mods.filter((mod) => mod.on !== wanted.has(mod.id)).map((mod) => ({ mod, on: !mod.on }));
  return { switches, settings, problems };
}

/** Those that are not there in the profile's version. */
export const lacking = ({ mods: entries }: Profile, mods: readonly Mod[]): Entry[] =>
  entries.filter((entry) => !mods.some(({ id, version }) => id === entry.id && version === entry.version));

/** What the Store would install for it, or why it cannot. */
function planDownload(
  { id, version }: Entry,
  have: Mod | undefined,
  shop: Shop | string,
): ReturnType<Shop["plan"]> | string {
  if (have?.source === "local") return `Yours, ${have.version}, is not from the Store, so it stays.`;
  if (typeof shop === "string") return shop;
  try {
    const plan = shop.plan(id, version);
    return plan.planError || plan;
  } catch (error) {
    if (error instanceof CommandError) return error.message;
    throw error;
  }
}

/** `shop` is the reason, if there is no Store. */
export function planSwitch(
  profile: Profile,
  mods: readonly Mod[],
  modSettings: ModSettings,
  shop: Shop | string,
): { preview: Preview; downloads: Entry[] } {
  const local = planLocally(profile, mods, modSettings);
  const [changes, cautions, problems, downloads] = [
    new Set<string>(),
    new Set<string>(),
    [] as string[],
    [] as Entry[],
  ];
  for (const entry of lacking(profile, mods)) {
    const download = planDownload(
      entry,
      mods.find(({ id }) => id === entry.id),
      shop,
    );
    if (typeof download === "string") {
      problems.push(`${entry.id} ${entry.version} cannot be had. ${download}`);
      continue;
    }
    downloads.push(entry);
    for (const { id, version } of download.plan) changes.add(`Install ${id} ${version} from the Store.`);
    for (const caution of download.cautions) cautions.add(caution);
  }
  for (const way of ["on", "off"]) {
    const names = local.switches.filter(({ on }) => on === (way === "on")).map(({ mod }) => mod.name);
    if (names.length > 0) changes.add(`Switch ${way} ${names.join(", ")}.`);
  }
  for (const { mod, on } of local.switches) {
    if (on && mod.deepDesert.declared && !mod.deepDesert.granted)
      cautions.add(`${mod.name} will ask you for Deep Desert. A profile cannot give it.`);
  }
  for (const { mod, key, value } of local.settings) changes.add(`${mod.name}: set ${key} to ${shown(value)}.`);
  problems.push(...local.problems);
  const needsConfirming = problems.length + downloads.length > 0;
  return {
    downloads,
    preview: { name: profile.name, changes: [...changes], problems, cautions: [...cautions], needsConfirming },
  };
}
