import type { LoadProblem } from "./problems.ts";

/** A mod as `thumper.list` shows it. */
export interface ModRow {
  /** The folder's name in lower case; for an implicit mod, with only the characters that an id may have. */
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly authors: readonly string[];
  readonly dir: string;
  readonly kind: "client" | "content";
  readonly state: "enabled" | "disabled" | "incompatible";
  /** Why it is off and what to do, or empty. */
  readonly reason: string;
  /** Its switch. A mod that is switched on may still be unable to run. */
  readonly on: boolean;
  readonly restartRequired: boolean;
  readonly implicitManifest: boolean;
  readonly hasClient: boolean;
  readonly hasSim: boolean;
  readonly deepDesert: { readonly declared: boolean; readonly granted: boolean };
  /** Its place in the load order, from 0; -1 if it is incompatible. */
  readonly order: number;
}

/** What the sandbox needs to run a mod. */
export interface ClientScript extends Pick<ModRow, "id" | "name" | "version" | "dir" | "order"> {
  /** From `dir`, with `/`. */
  readonly entry: string;
  readonly canReadFiles: boolean;
}

export interface FoundMod extends ModRow {
  /** Present if the mod is off. */
  readonly problem?: LoadProblem;
  /** Present if the mod is enabled and has a script to run. */
  readonly client?: ClientScript;
}

export function describeMod({ problem: _problem, client: _client, ...row }: FoundMod): ModRow {
  return row;
}
