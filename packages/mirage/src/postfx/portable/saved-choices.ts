import { describeError, type Logger, SettingError, type Settings, setting } from "@melange/core";
import { parseDecimal, parseWhole, shortest, splitList } from "./numbers.ts";
import { postFxSettings } from "./settings.ts";

export interface Choice {
  /** Undefined follows `effect.ini`. */
  readonly order: number | undefined;
  readonly enabled: boolean;
}

const gatherMilliseconds = 500;
const section = postFxSettings.name;
const anyText = setting.text("", "");

const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** Items that make no sense are skipped, and of a repeated id the later counts. */
export function parseStack(text: string): Map<string, Choice> {
  const choices = new Map<string, Choice>();
  for (const item of splitList(text)) {
    const parts = item.split(":");
    const [on, number] = [parts.pop()?.trim(), parts.pop()?.trim() ?? ""];
    const [id, order] = [parts.join(":").trim(), parseWhole(number)];
    if (!id || (on !== "0" && on !== "1") || (number && order === undefined)) continue;
    choices.set(id.replace(/%(25|2C|3B)/gi, decodeURIComponent), { order, enabled: on === "1" });
  }
  return choices;
}

export function formatStack(choices: ReadonlyMap<string, Choice>): string {
  const items = [...choices].map(
    ([id, { order, enabled }]) => `${id.replace(/[%,;]/g, percent)}:${order ?? ""}:${+enabled}`,
  );
  return items.join(",");
}

/** Up to the first that is not a number. */
function parseValues(text: string): number[] {
  const values = splitList(text).map(parseDecimal);
  const bad = values.indexOf(undefined);
  return (bad < 0 ? values : values.slice(0, bad)) as number[];
}

const keyOf = (id: string, param: string): string => `${id.replace(/[[\]=;]/g, percent)}.${param}`;

/** The player's choices in `[MiragePostFX]`. A change costs a note in memory; it is put into words and saved later. */
export class SavedChoices implements Disposable {
  readonly stack: ReadonlyMap<string, Choice>;
  readonly #stack: Map<string, Choice>;
  readonly #ini: Settings;
  readonly #log: Logger;
  readonly #values = new Map<string, ArrayLike<number>>();
  #stackChanged = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(ini: Settings, log: Logger) {
    this.#ini = ini;
    this.#log = log;
    this.stack = this.#stack = parseStack(ini.peek(section, "Stack", anyText));
  }

  choose(id: string, choice: Choice | undefined): void {
    if (choice) this.#stack.set(id, choice);
    else this.#stack.delete(id);
    this.#stackChanged = true;
    this.#flushSoon();
  }

  values(id: string, param: string): number[] {
    const key = keyOf(id, param);
    const waiting = this.#values.get(key);
    return waiting ? Array.from(waiting) : parseValues(this.#ini.peek(section, key, anyText));
  }

  /** `values` is read when it is saved. With none, the parameter follows its default again. */
  setValues(id: string, param: string, values: ArrayLike<number>): void {
    this.#values.set(keyOf(id, param), values);
    this.#flushSoon();
  }

  [Symbol.dispose](): void {
    this.#flush();
  }

  #flushSoon(): void {
    this.#timer ??= setTimeout(() => this.#flush(), gatherMilliseconds).unref();
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const entries = [...this.#values].map(([key, values]) => [key, Array.from(values, shortest).join(",")] as const);
    if (this.#stackChanged) entries.push(["Stack", formatStack(this.#stack)]);
    this.#values.clear();
    this.#stackChanged = false;
    for (const [key, text] of entries) {
      try {
        this.#ini.setSoon(section, key, text);
      } catch (error) {
        if (!(error instanceof SettingError)) throw error;
        this.#log.warn(`${describeError(error)} The change lasts until the game closes.`);
      }
    }
    if (entries.length > 0 && this.#log.enabled("debug"))
      this.#log.debug(`Saving ${entries.map((entry) => entry.join("=")).join(" ")}`);
  }
}
