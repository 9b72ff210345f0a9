import { join } from "node:path";
import type { Logger } from "@melange/core";
import { isObject } from "./json-file.ts";
import { KeptFile } from "./kept-file.ts";
import type { Pin } from "./resolve.ts";

/** The player's answer to a mod that asked for Deep Desert. */
export interface Consent {
  readonly granted: boolean;
  readonly grantHash: string;
  readonly author: string;
  readonly at: string;
}

interface State extends Record<string, unknown> {
  readonly enabled: Record<string, unknown>;
  readonly deepDesert: Record<string, unknown>;
  readonly pins: readonly unknown[];
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** With no prototype, since "constructor" is a fine id. */
function byId(value: unknown): Record<string, unknown> {
  const result = Object.create(null);
  for (const [id, member] of Object.entries(isObject(value) ? value : {})) result[id.toLowerCase()] = member;
  return result;
}

/** Keeps the members that it does not know, for whichever version wrote them. */
function stateFrom(json: Record<string, unknown>): State {
  const blank = { version: 1, enabled: {}, pins: [], deepDesert: {}, migratedDisabledMods: false, showLocal: false };
  const names = new Map(Object.keys(blank).map((name) => [name.toLowerCase(), name]));
  const given = Object.entries(json).map(([name, member]) => [names.get(name.toLowerCase()) ?? name, member]);
  const state: Record<string, unknown> = { ...blank, ...Object.fromEntries(given) };
  const pins = Array.isArray(state.pins) ? state.pins : [];
  return { ...state, enabled: byId(state.enabled), deepDesert: byId(state.deepDesert), pins };
}

/** `thumper-state.json`: what the player has chosen. A member of the wrong type counts as absent. */
export class Choices {
  readonly file: KeptFile<State>;

  constructor(folders: readonly string[], log: Logger) {
    this.file = new KeptFile({
      paths: folders.map((folder) => join(folder, "thumper-state.json")),
      empty: () => stateFrom({}),
      accept: (json) => (isObject(json) ? stateFrom(json) : undefined),
      consequence: "It is left as it is, and what you choose now lasts only until the game closes.",
      log,
    });
  }

  switchOf(id: string): boolean | undefined {
    const on = this.file.value.enabled[id];
    return typeof on === "boolean" ? on : undefined;
  }

  consentOf(id: string): Consent | undefined {
    const record = this.file.value.deepDesert[id];
    if (!isObject(record) || typeof record.granted !== "boolean") return undefined;
    const { granted, grantHash, author, at } = record;
    return { granted, grantHash: textOf(grantHash), author: textOf(author), at: textOf(at) };
  }

  get pins(): Pin[] {
    const idOf = (value: unknown): string => textOf(value).toLowerCase();
    const pins = this.file.value.pins.filter(isObject);
    return pins.map(({ id, before, after }) => ({ id: idOf(id), before: idOf(before), after: idOf(after) }));
  }

  get showLocal(): boolean {
    return this.file.value.showLocal === true;
  }

  /** Whether `[Mirage] DisabledMods`, which came before this file, has been taken over. */
  get migrated(): boolean {
    return this.file.value.migratedDisabledMods === true;
  }

  /** Notes the switches of mods that are seen for the first time, so that an update cannot flip them. */
  adopt(defaults: ReadonlyMap<string, boolean>, disabledOfOld: readonly string[]): void {
    this.file.update((state) => {
      if (state.migratedDisabledMods !== true) for (const id of disabledOfOld) state.enabled[id] = false;
      state.migratedDisabledMods = true;
      for (const [id, on] of defaults) if (state.enabled[id] === undefined) state.enabled[id] = on;
    });
  }

  setSwitch(id: string, on: boolean): void {
    this.setSwitches(new Map([[id, on]]));
  }

  setSwitches(switches: ReadonlyMap<string, boolean>): void {
    this.file.update(({ enabled }) => Object.assign(enabled, Object.fromEntries(switches)));
  }

  setConsent(id: string, consent: Consent | undefined): void {
    this.file.update(({ deepDesert }) => Object.assign(deepDesert, { [id]: consent }));
  }

  setShowLocal(showLocal: boolean): void {
    this.file.update((state) => Object.assign(state, { showLocal }));
  }
}
