import { type Settings, type SettingsSection, Signal } from "@melange/core";
import type { Mod } from "@melange/sandbox";
import type { Manifest } from "@melange/thumper";
import { type Auto, type Choices, shadowSettings, supersampleSettings, textureSettings } from "./settings.ts";

export interface Filtering {
  /** 0 and 1 both mean none. */
  readonly anisotropy: number;
  readonly trilinear: boolean;
  readonly lodBias: number;
}

export interface Merged<Value> {
  readonly effective: Value;
  /** The mods that ask for something, whether or not they get it. */
  readonly mods: readonly string[];
  /** `Melange.ini` has decided at least a part of it. */
  readonly overridden: boolean;
}

export interface ModsInUse {
  readonly active: readonly { readonly id: string; readonly manifest: Pick<Manifest, "graphics"> }[];
}

type Scripted = Partial<Record<"shadowMapSize" | "samples" | "anisotropy", number | undefined>>;

const sections: readonly SettingsSection[] = [textureSettings, shadowSettings, supersampleSettings];
const unlessAuto = <Value>(choice: Auto<Value>, merged: Value): Value => (choice === "auto" ? merged : choice);

/** The largest of the mods' numbers, unless the player has chosen. 0 leaves the game alone. */
function largest(byMod: ReadonlyMap<string, number>, choice: string): Merged<number> {
  const chosen = { auto: Math.max(0, ...byMod.values()), vanilla: 0, off: 1 }[choice];
  return {
    effective: chosen ?? Number(choice),
    mods: [...byMod].flatMap(([id, value]) => (value > 0 ? id : [])),
    overridden: choice !== "auto",
  };
}

/** What manifests, scripts and the player ask of the renderer. */
export class Requests {
  /** Something may have changed. It can fire inside a mod's call, so listeners only take note. */
  readonly onChange: Signal = new Signal();
  readonly choices: Choices = {
    ...{ Anisotropy: "auto", Trilinear: "auto", LodBias: "auto" },
    ...{ ShadowMapSize: "auto", Samples: "auto" },
  };
  readonly #mods: ModsInUse;
  readonly #ini: Settings;
  /** By version, oldest first: during a reload two are alive, and the old one stays if the new one fails. */
  readonly #scripts = new Map<Mod, Scripted>();

  constructor(mods: ModsInUse, ini: Settings) {
    this.#mods = mods;
    this.#ini = ini;
  }

  /** Holds for as long as this version of the mod runs. Undefined takes it back. */
  ask(mod: Mod, what: keyof Scripted, value: number | undefined): void {
    const asked = this.#scripts.get(mod) ?? this.#follow(mod);
    if (asked[what] === value) return;
    asked[what] = value;
    this.onChange.emit();
  }

  /** The player's word, which is saved. */
  choose<Key extends keyof Choices>(key: Key, value: Choices[Key]): void {
    this.#ini.set(sections.find(({ keys }) => key in keys) as SettingsSection, key, value);
    this.choices[key] = value;
    this.onChange.emit();
  }

  get filtering(): Merged<Filtering> {
    const { Anisotropy, Trilinear, LodBias } = this.choices;
    const scripted = new Map(this.#scripted("anisotropy"));
    const asking = this.#mods.active
      .map(({ id, manifest }) => {
        const anisotropy = scripted.get(id);
        if (anisotropy === undefined) return { id, ...manifest.graphics };
        return { id, anisotropy, trilinearFilter: anisotropy > 0, lodBias: undefined };
      })
      .filter((mod) => mod.anisotropy > 0 || mod.trilinearFilter || mod.lodBias !== undefined);
    const biases = asking.flatMap(({ lodBias }) => lodBias ?? []);
    const anyTrilinear = asking.some(({ trilinearFilter }) => trilinearFilter);
    return {
      effective: {
        anisotropy: unlessAuto(Anisotropy, Math.max(0, ...asking.map(({ anisotropy }) => anisotropy))),
        trilinear: unlessAuto(Trilinear, anyTrilinear),
        lodBias: unlessAuto(LodBias, biases.length > 0 ? Math.min(...biases) : 0),
      },
      mods: asking.map(({ id }) => id),
      overridden: [Anisotropy, Trilinear, LodBias].some((choice) => choice !== "auto"),
    };
  }

  get shadowMapSize(): Merged<number> {
    const declared = this.#mods.active.map(({ id, manifest }) => [id, manifest.graphics.shadowMapSize ?? 0] as const);
    return largest(new Map([...declared, ...this.#scripted("shadowMapSize")]), this.choices.ShadowMapSize);
  }

  /** 1 is the player's `off`. */
  get samples(): Merged<number> {
    return largest(new Map(this.#scripted("samples")), this.choices.Samples);
  }

  #follow(mod: Mod): Scripted {
    const asked = {};
    this.#scripts.set(mod, asked);
    mod.onDispose(() => {
      this.#scripts.delete(mod);
      this.onChange.emit();
    });
    return asked;
  }

  #scripted(what: keyof Scripted): (readonly [string, number])[] {
    const latest = new Map([...this.#scripts].map(([{ id }, asked]) => [id, asked[what]]));
    return [...latest].flatMap(([id, value]) => (value === undefined ? [] : [[id, value] as const]));
  }
}

/** Such as "asked for by sunstone". */
export function describeSource({ mods, overridden }: Merged<unknown>): string {
  const asked = `asked for by ${mods.join(", ")}`;
  if (overridden) return mods.length > 0 ? `set in Melange.ini; also ${asked}` : "set in Melange.ini";
  return mods.length > 0 ? asked : "the game's own";
}
