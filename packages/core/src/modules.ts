import "./disposable.ts";
import { describeError, stackOf } from "./errors.ts";
import type { Log, Logger } from "./log/logger.ts";
import { type Owner, runAs, superviseOwners } from "./owner.ts";
import { markOf } from "./running.ts";
import { defineSettings, type SettingsSection, setting } from "./settings/declare.ts";
import type { Settings } from "./settings/settings.ts";

/** Thrown by a module that cannot run here. The message follows "is off because". */
export class Unavailable extends Error {
  /** Logged at debug only, for when one line elsewhere already says why. */
  readonly quiet: boolean;

  constructor(message: string, options: { quiet?: boolean } = {}) {
    super(message);
    this.quiet = options.quiet ?? false;
  }
}

export interface ModuleContext<Values> {
  readonly settings: Values;
  readonly log: Logger;
  /** Undone in reverse order when the module stops or fails. */
  readonly owned: DisposableStack;
}

export interface ModuleDefinition<Needs, Values> {
  readonly name: string;
  /** What it does, for the section of a module that has no `settings`. */
  readonly doc?: string;
  readonly settings?: SettingsSection<Values>;
  /** The default of `Enabled`. On unless given. */
  readonly enabledByDefault?: boolean;
  start(context: Needs & ModuleContext<Values>): void;
}

export interface Module<Needs> {
  readonly name: string;
  /** Its whole section of `Melange.ini`, `Enabled` included. */
  readonly section: SettingsSection<{ Enabled: boolean }>;
  readonly start: (needs: Needs, context: ModuleContext<unknown>) => void;
}

export interface ModuleStatus {
  readonly name: string;
  readonly state: "running" | "disabled" | "unavailable" | "failed" | "stopped";
  /** Why it is off, worded for the player. */
  readonly reason?: string;
}

export function defineModule<Needs = object, Values = object>(
  definition: ModuleDefinition<Needs, Values>,
): Module<Needs> {
  const { name, doc = "", settings, enabledByDefault = true } = definition;
  return {
    name,
    section: defineSettings<{ Enabled: boolean }>(settings?.name ?? name, settings?.doc ?? doc, {
      Enabled: setting.bool(enabledByDefault, `Whether ${name} runs.`),
      ...settings?.keys,
    }),
    start: (needs, context) => definition.start({ ...needs, ...(context as ModuleContext<Values>) }),
  };
}

/** One started module, and the owner of its callbacks. */
class Instance implements Owner {
  readonly name: string;
  readonly mark: number;
  status: ModuleStatus;
  readonly #section: string;
  readonly #log: Logger;
  readonly #owned = new DisposableStack();
  #starting = false;

  constructor(name: string, section: string, log: Logger) {
    this.name = name;
    this.mark = markOf(name);
    this.status = { name, state: "disabled", reason: `${name} is off because [${section}] has Enabled=0.` };
    this.#section = section;
    this.#log = log;
  }

  start(body: (owned: DisposableStack) => void): void {
    this.status = { name: this.name, state: "running" };
    this.#starting = true;
    runAs(this, body, this.#owned);
    this.#starting = false;
    if (this.status.state !== "running") this.#release();
  }

  fail(error: unknown): void {
    const { name } = this;
    if (this.status.state !== "running") {
      this.#log.debug(`${name}, which is off, also reported: ${describeError(error)}`, stackOf(error));
      return;
    }
    if (error instanceof Unavailable) {
      const reason = `${name} is off because ${error.message.replace(/\.$/, "")}.`;
      this.status = { name, state: "unavailable", reason };
      this.#log[error.quiet ? "debug" : "warn"](reason);
    } else {
      const reason =
        `${name} was switched off after an error${this.#starting ? " at its start" : ""} (${describeError(error)}). ` +
        "Restart the game to try again. If it keeps happening, report it with Melange.log, " +
        `or set Enabled=0 under [${this.#section}] in Melange.ini.`;
      this.status = { name, state: "failed", reason };
      this.#log.error(reason, stackOf(error));
    }
    // A `start` that is still running may register more, which must be undone too.
    if (!this.#starting) this.#release();
  }

  stop(): void {
    if (this.status.state === "running") this.status = { name: this.name, state: "stopped" };
    this.#release();
  }

  #release(): void {
    try {
      this.#owned.dispose();
    } catch (error) {
      this.#log.error(`${this.name} could not undo all it had set up: ${describeError(error)}`, stackOf(error));
    }
  }
}

/** Starts modules, switches off those that fail, and stops the rest in reverse order. */
export class Modules implements Disposable {
  readonly #settings: Settings;
  readonly #log: Log;
  readonly #instances: Instance[] = [];
  readonly #supervision: Disposable;

  constructor(settings: Settings, log: Log) {
    this.#settings = settings;
    this.#log = log;
    settings.logTo(log.category("settings"));
    this.#supervision = superviseOwners(log.category("modules"));
  }

  /** Says whether the module is now running. It logs under its name in lower case. */
  start<Needs>(module: Module<Needs>, needs: NoInfer<Needs>): boolean {
    const log = this.#log.category(module.name.toLowerCase());
    const instance = new Instance(module.name, module.section.name, log);
    this.#instances.push(instance);
    const settings = this.#settings.read(module.section);
    if (settings.Enabled) instance.start((owned) => module.start(needs, { settings, log, owned }));
    return instance.status.state === "running";
  }

  list(): ModuleStatus[] {
    return this.#instances.map(({ status }) => status);
  }

  [Symbol.dispose](): void {
    for (const instance of this.#instances.toReversed()) instance.stop();
    this.#settings.save();
    this.#supervision[Symbol.dispose]();
  }
}
