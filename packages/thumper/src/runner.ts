import { CommandError } from "@melange/core";
import type { ModSource, ModStatus, Sandbox } from "@melange/sandbox";
import { covers, type Scripts } from "./fingerprint.ts";
import type { ListedMod } from "./methods.ts";
import { type Mod, rowOf } from "./mod.ts";
import type { Thumper } from "./thumper.ts";

interface Loaded {
  description: string;
  readonly rank: number;
  /** What its latest version was told about its grant. */
  grant: Scripts | "any" | undefined;
}

/** All that a version is started from, but for its scripts, which the sandbox watches. */
function describeSource({ name, version, dir, entry, manifest }: Mod): string {
  return JSON.stringify([name, version, dir, entry, manifest.permissions, manifest.settings]);
}

/** Keeps the scripts in a sandbox in step with the mods that are in use. */
export class ModRunner {
  readonly #thumper: Thumper;
  readonly #sandbox: Sandbox;
  readonly #loaded = new Map<string, Loaded>();
  #followed: readonly Mod[] | undefined;

  constructor(thumper: Thumper, sandbox: Sandbox) {
    this.#thumper = thumper;
    this.#sandbox = sandbox;
  }

  /** Loads, reloads and unloads. It costs nothing when nothing has changed, and must not be called from inside a mod. */
  sync(): void {
    const { active } = this.#thumper;
    if (active === this.#followed) return;
    if (this.#followed) this.#sandbox.post("melange.mods.changed");
    this.#followed = active;
    const scripted = active.filter(({ entry }) => entry !== undefined);
    const ids = new Set(scripted.map(({ id }) => id));
    const leaving = [...this.#loaded].filter(([id]) => !ids.has(id)).sort(([, a], [, b]) => b.rank - a.rank);
    // What a Deep Desert mod adds to `wum` reaches only the mods that start after it.
    const providers = new Set(leaving.flatMap(([id, { grant }]) => (grant ? id : [])));
    for (const [id] of leaving) {
      this.#sandbox.unload(id);
      this.#loaded.delete(id);
    }

    let rank = -1;
    for (const [index, mod] of scripted.entries()) {
      const known = this.#loaded.get(mod.id);
      rank = known && known.rank > rank ? known.rank : this.#rankAfter(rank, scripted.slice(index + 1));
      const { dependencies, optional } = mod.manifest;
      const isCurrent =
        known?.rank === rank &&
        known.description === describeSource(mod) &&
        (known.grant !== undefined) === mod.deepDesert.granted &&
        ![...dependencies, ...optional].some(({ id }) => providers.has(id));
      if (isCurrent) continue;
      if (mod.deepDesert.declared) providers.add(mod.id);
      this.#load(mod, rank);
    }
  }

  /** Reads the mod's manifest and scripts again. */
  reload(id: string): ModStatus {
    if (!this.#followed) throw new CommandError("The mods have not started yet.");
    const before = this.#loaded.get(id.toLowerCase());
    this.#thumper.rescan();
    this.sync();
    const mod = this.#thumper.get(id);
    const now = this.#loaded.get(mod.id);
    const status = now === before ? this.#sandbox.reload(mod.id) : this.#sandbox.status(mod.id);
    if (!status) throw new CommandError(mod.active ? `${mod.id} has no script to reload.` : mod.reason);
    return status;
  }

  /** Starts a mod's script again at the next `sync`. */
  restart(id: string): void {
    const loaded = this.#loaded.get(id);
    if (loaded) loaded.description = "";
    this.#followed = [];
  }

  statusOf({ id, active }: Mod): ModStatus | undefined {
    return active ? this.#sandbox.status(id) : undefined;
  }

  /** A mod as `thumper.list` shows it in the game. */
  describe(mod: Mod): ListedMod {
    if (this.#followed) this.sync();
    const status = this.statusOf(mod);
    if (!status) return rowOf(mod);
    const { state, error = "" } = status;
    return { ...rowOf(mod), sandbox: { loaded: state === "running", error, ...this.#sandbox.usage(mod.id) } };
  }

  /** Between its neighbours, so that a newcomer restarts none of the mods that are running. */
  #rankAfter(rank: number, later: readonly Mod[]): number {
    const next = later.map(({ id }) => this.#loaded.get(id)?.rank ?? rank).find((other) => other > rank);
    return next === undefined ? rank + 1 : (rank + next) / 2;
  }

  #load(mod: Mod, rank: number): void {
    const { id, name, version, dir, entry = "", manifest } = mod;
    const loaded: Loaded = { description: describeSource(mod), rank, grant: undefined };
    const access: Partial<ModSource> = {
      isGranted: () => {
        loaded.grant = this.#thumper.checkGrant(id);
        return loaded.grant !== undefined;
      },
      isCovered: (script) => loaded.grant === "any" || (loaded.grant !== undefined && covers(loaded.grant, script)),
    };
    this.#loaded.set(id, loaded);
    const canReadFiles = manifest.permissions.filesystem !== "none";
    const source = { id, name, version, dir, entry, canReadFiles, order: rank, settings: manifest.settings };
    this.#sandbox.load({ ...source, ...(mod.deepDesert.declared && access) });
  }
}
