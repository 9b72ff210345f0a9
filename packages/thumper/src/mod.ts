import { basename } from "node:path";
import type { Standing } from "./grants.ts";
import type { Manifest } from "./manifest/schema.ts";
import type { ModFolder } from "./mod-folder.ts";
import { explain, type LoadProblem } from "./problems.ts";

export type ModState = "enabled" | "disabled" | "blocked" | "pending-consent" | "incompatible" | "restart-required";

/** A mod as `thumper.list` shows it. */
export interface ModRow {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly authors: readonly string[];
  readonly dir: string;
  readonly kind: "client" | "content";
  readonly state: ModState;
  /** Why it is not simply enabled, and what to do; else empty. */
  readonly reason: string;
  /** Its switch. A mod that is switched on may still be unable to run. */
  readonly on: boolean;
  readonly restartRequired: boolean;
  readonly implicitManifest: boolean;
  readonly hasClient: boolean;
  readonly hasSim: boolean;
  readonly deepDesert: { readonly declared: boolean; readonly granted: boolean };
  /** Its place in the load order, from 0; -1 if it has none. */
  readonly order: number;
  readonly source: "store" | "local";
}

export interface Mod extends ModRow {
  /** Whether it is in use now. */
  readonly active: boolean;
  /** All of its `spice.json`, with the defaults filled in. `locate` finds the files that it names. */
  readonly manifest: Manifest;
  /** `entry.client` as the file is found: from `dir`, with `/`. */
  readonly entry: string | undefined;
  readonly standing: Standing;
  /** Why it is off, or will be after a restart. */
  readonly problem: LoadProblem | undefined;
}

/** What Thumper has worked out about a folder. */
export interface Verdict extends Pick<Mod, "on" | "active" | "order" | "source" | "standing" | "problem"> {
  /** It runs as it was at the start, and its folder has since changed or gone. */
  readonly outdated: boolean;
}

function stateAndReason({ id, dir }: ModFolder, verdict: Verdict): [ModState, string] {
  const { active, problem, standing, outdated } = verdict;
  if (active && (problem || outdated)) {
    const aim = outdated ? "use its files as they now are" : "switch it off";
    const cause = "content mods and the mods that they need stay as the game started with them";
    return ["restart-required", `${id} is still in use, because ${cause}. Restart the game to ${aim}.`];
  }
  if (problem) {
    const isOff = ["switched-off", "importer-off", "suspended"].includes(problem.kind);
    return [isOff ? "disabled" : "blocked", explain(problem.kind === "duplicate" ? basename(dir) : id, problem)];
  }
  if (!active)
    return [
      "restart-required",
      `${id} is not in use yet, because content mods change only as the game starts. Restart the game to switch it on.`,
    ];
  if (standing !== "unasked" && standing !== "changed" && standing !== "refused") return ["enabled", ""];
  const cause = {
    unasked: "you have not yet allowed it",
    changed: "the mod has changed since you allowed it",
    refused: "you chose to keep it sandboxed",
  }[standing];
  const cure = "To allow it, open Thumper > Deep Desert in the game";
  return ["pending-consent", `${id} runs without the Deep Desert access that it asks for, because ${cause}. ${cure}.`];
}

export function modFrom(folder: ModFolder, verdict: Verdict): Mod {
  const { id, dir, manifest, entry } = folder;
  const { outdated: _, ...known } = verdict;
  const [state, reason] = stateAndReason(folder, verdict);
  return {
    id,
    name: manifest.name,
    version: manifest.version,
    authors: manifest.authors,
    dir,
    kind: manifest.kind === "content" ? "content" : "client",
    state: folder.problem || (known.problem?.kind === "not-built" && !known.active) ? "incompatible" : state,
    reason,
    restartRequired: state === "restart-required",
    implicitManifest: folder.implicit === true,
    hasClient: manifest.entry.client !== undefined,
    hasSim: manifest.entry.sim !== undefined,
    deepDesert: {
      declared: manifest.permissions.unsafe,
      granted: known.standing === "granted" || known.standing === "automatic",
    },
    ...known,
    manifest,
    entry,
  };
}

export function rowOf({ active: _a, manifest: _m, entry: _e, standing: _s, problem: _p, ...row }: Mod): ModRow {
  return row;
}

/** A local mod is left out of lists while it is off, unless the player asks for local mods. */
export function isHidden({ source, on, active }: Mod, showLocal: boolean): boolean {
  return source === "local" && !showLocal && !on && !active;
}
