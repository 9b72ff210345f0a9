import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { describeError } from "../errors.ts";
import { writeFileAtomic } from "../files.ts";
import type { Logger } from "../log/logger.ts";
import { Signal } from "../signal.ts";
import { BackgroundWrite } from "./background-write.ts";
import { keysOf, type Setting, type SettingsSection } from "./declare.ts";
import type { AnsiDecoder } from "./ini-encoding.ts";
import { checkEntry, IniFile, maxValueLength, SettingError } from "./ini-file.ts";
import { addMissingKeys } from "./render.ts";

const maxFileMegabytes = 4;
const soonMilliseconds = 1000;

export interface SettingsOptions {
  /** The system's ANSI code page, such as 1251. Asked only for a value that is not UTF-8. */
  readonly codePage?: () => number;
  /** Reading then adds no missing keys to the file. */
  readonly readOnly?: boolean;
}

export type IniContent = ReturnType<IniFile["describe"]> & { readonly path: string };

const codePageNames: Record<number, string> = { 932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5" };

const idOf = (section: string, key: string): string => `${section}]${key}`.toLowerCase();

function ansiDecoder({ codePage }: SettingsOptions): AnsiDecoder {
  return (bytes) => {
    const page = codePage?.();
    try {
      return page
        ? new TextDecoder(codePageNames[page] ?? `windows-${page}`, { fatal: true }).decode(bytes)
        : undefined;
    } catch {
      return undefined;
    }
  };
}

/** `Melange.ini`. Trouble with the file never throws: it is logged once, and defaults fill the gaps. */
export class Settings {
  readonly #path: string;
  readonly #decodeAnsi: AnsiDecoder;
  readonly #readOnly: boolean;
  #file: IniFile | undefined;
  readonly #sections = new Set<SettingsSection<unknown>>();
  /** Sections with keys still to be added, and changes still to be saved. */
  readonly #incomplete = new Set<SettingsSection<unknown>>();
  readonly #changes = new Map<string, (file: IniFile) => void>();
  readonly #followers = new Map<string, Signal>();
  #saveTimer: NodeJS.Timeout | undefined;
  #writing: BackgroundWrite | undefined;
  /** By subject. The log's own settings come from here, so the first warnings wait for it. */
  readonly #warnings = new Map<string, string>();
  #log: Logger | undefined;

  constructor(path: string, options: SettingsOptions = {}) {
    this.#path = path;
    this.#decodeAnsi = ansiDecoder(options);
    this.#readOnly = options.readOnly ?? false;
  }

  /** Sends warnings to the log, starting with those so far. `Modules` calls this. */
  logTo(log: Logger): void {
    if (!this.#log) for (const message of this.#warnings.values()) log.warn(message);
    this.#log = log;
  }

  /** Every section that has been read, in that order. Of modules that share one, the first speaks for it. */
  get sections(): SettingsSection<unknown>[] {
    return [...this.#sections].filter(({ name }, at, all) => all.findIndex((first) => first.name === name) === at);
  }

  /** The section's values. Keys that the file lacks are added by one write, on the event loop's next turn. */
  read<Values>(section: SettingsSection<Values>): Values {
    this.#sections.add(section);
    const entries = keysOf(section).map(([key, setting]) => {
      const texts = this.#current().values(section.name, key);
      if (texts.length > 0) return [key, this.#interpret(`[${section.name}] ${key}`, setting, texts)];
      if (this.#readOnly) return [key, setting.default];
      this.#incomplete.add(section);
      this.#saveTimer ??= setTimeout(() => this.save()).unref();
      return [key, setting.default];
    });
    return Object.fromEntries(entries);
  }

  /**
   * Changes a declared key, or any key by its section's name, and says whether that reached the disk. If not, it still
   * holds for this run. Throws a `SettingError` for a value that would not read back the same.
   */
  set<Values, Key extends keyof Values & string>(
    section: SettingsSection<Values>,
    key: Key,
    value: Values[Key],
  ): boolean;
  set(section: string, key: string, value: string): boolean;
  set(section: SettingsSection | string, key: string, value: unknown): boolean {
    const { name, doc, keys } = typeof section === "string" ? { name: section, doc: "", keys: undefined } : section;
    const setting = keys?.[key];
    const text = setting ? setting.format(value) : String(value);
    checkEntry(name, key, text);
    if (setting && JSON.stringify(setting.parse(text)) !== JSON.stringify(value)) {
      throw new SettingError(`[${name}] ${key} cannot be "${text}": it must be ${setting.accepts}.`);
    }
    this.#change(name, key, (file) => file.set(name, key, text, { section: doc, key: setting?.doc }));
    return this.save();
  }

  /** Says whether the section is now gone from the disk. */
  removeSection(section: string): boolean {
    if (!this.#current().hasKeysIn(section)) return true;
    this.#change(section, "", (file) => file.removeSection(section));
    return this.save();
  }

  /** One key of any section. Unlike `read`, it adds nothing to the file. */
  peek<Value>(section: string, key: string, setting: Setting<Value>): Value {
    const texts = this.#current().values(section, key);
    return texts.length > 0 ? (this.#interpret(`[${section}] ${key}`, setting, texts) as Value) : setting.default;
  }

  /** As `set`, for a value that may change on every frame: it is saved after a second, in the background. */
  setSoon(section: string, key: string, text: string): void {
    checkEntry(section, key, text);
    this.#change(section, key, (file) => file.set(section, key, text, {}));
    this.#saveSoon();
  }

  /** Hears of a key's new value from `edit`, which makes the key one that needs no restart. */
  follow<Values, Key extends keyof Values & string>(
    { name, keys }: SettingsSection<Values>,
    key: Key,
    listener: (value: Values[Key]) => void,
  ): Disposable {
    const signal = this.#followers.get(idOf(name, key)) ?? new Signal();
    this.#followers.set(idOf(name, key), signal);
    return signal.on(() => listener(this.peek(name, key, keys[key])));
  }

  isFollowed(section: string, key: string): boolean {
    return Boolean(this.#followers.get(idOf(section, key))?.size);
  }

  /** As `set`, for a change that the key's own module has not made, such as one from Oasis. */
  edit(section: string, key: string, text: string): boolean {
    const saved = this.set(section, key, text);
    this.#followers.get(idOf(section, key))?.emit();
    return saved;
  }

  /** Makes later reads look at the disk again. */
  reload(): void {
    if (this.save()) this.#file = undefined;
  }

  /** The file as it is on disk, once what is waiting has been saved. Throws if it cannot be read. */
  content(): IniContent {
    return { path: this.#path, ...(this.save() ? this.#load() : this.#current()).describe() };
  }

  /** Writes what is waiting into the file as it is now on disk, and says whether nothing is left waiting. */
  save(): boolean {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    this.#writing?.cancel();
    if (this.#incomplete.size + this.#changes.size === 0) return true;
    try {
      const file = this.#load();
      const added = [...this.#incomplete].filter((section) => addMissingKeys(file, section));
      for (const change of this.#changes.values()) change(file);
      if (added.length + this.#changes.size > 0) writeFileAtomic(this.#path, file.toBytes());
      this.#file = file;
      this.#incomplete.clear();
      this.#changes.clear();
      return true;
    } catch (error) {
      this.#warn(
        "file",
        `could not be saved (${describeError(error)}), so changes last only until the game closes. ` +
          "Check that the file and its folder can be written.",
      );
      return false;
    }
  }

  #saveSoon(): void {
    this.#saveTimer ??= setTimeout(() => void this.#saveInBackground(), soonMilliseconds).unref();
  }

  async #saveInBackground(): Promise<void> {
    this.#saveTimer = undefined;
    if (this.#writing) return;
    if (this.#incomplete.size > 0) return void this.save();
    const changes = [...this.#changes];
    const edit = (content: Buffer): Buffer => {
      const file = new IniFile(content, this.#decodeAnsi);
      for (const [, change] of changes) change(file);
      return file.toBytes();
    };
    this.#writing = new BackgroundWrite();
    try {
      await this.#writing.run(this.#path, maxFileMegabytes * 2 ** 20, edit, () => {
        for (const [id, change] of changes) if (this.#changes.get(id) === change) this.#changes.delete(id);
      });
      if (this.#changes.size + this.#incomplete.size > 0) this.#saveSoon();
    } catch {
      // That way makes a missing file, is patient with a locked one, and says what is wrong.
      this.save();
    }
    this.#writing = undefined;
  }

  #change(section: string, key: string, change: (file: IniFile) => void): void {
    change(this.#current());
    this.#changes.set(idOf(section, key), change);
  }

  #load(): IniFile {
    const size = statSync(this.#path, { throwIfNoEntry: false })?.size;
    if (size === undefined) return new IniFile();
    if (size > maxFileMegabytes * 2 ** 20) throw new Error(`it is larger than ${maxFileMegabytes} MB`);
    return new IniFile(readFileSync(this.#path), this.#decodeAnsi);
  }

  #current(): IniFile {
    if (this.#file) return this.#file;
    try {
      this.#file = this.#load();
    } catch (error) {
      this.#warn("file", `could not be read (${describeError(error)}). The defaults apply, and it is left as it is.`);
      this.#file = new IniFile();
    }
    const { strayLines } = this.#file;
    if (strayLines.length > 0) {
      const numbers = strayLines.slice(0, 5).join(", ") + (strayLines.length > 5 ? " and more" : "");
      this.#warn(
        "stray",
        `has text that is ignored, on line ${numbers}. Write each setting as Key=value under its [Section].`,
      );
    }
    return this.#file;
  }

  #interpret(subject: string, setting: Setting<unknown>, [text, ...others]: (string | undefined)[]): unknown {
    const useDefault = (problem: string): unknown => {
      this.#warn(subject, `${problem}. Using the default, "${setting.format(setting.default)}".`);
      return setting.default;
    };
    if (text === undefined) return useDefault(`has letters in ${subject} that cannot be read; save it as UTF-8`);
    if (text.length > maxValueLength) return useDefault(`has over ${maxValueLength} characters in ${subject}`);
    const value = setting.parse(text);
    if (value === undefined) return useDefault(`sets ${subject} to "${text}", but it must be ${setting.accepts}`);
    if (others.some((other) => other !== text)) {
      this.#warn(subject, `sets ${subject} more than once. Using the first, "${text}"; remove the others.`);
    }
    return value;
  }

  #warn(subject: string, predicate: string): void {
    if (this.#warnings.has(subject)) return;
    const message = `${basename(this.#path)} ${predicate}`;
    this.#warnings.set(subject, message);
    this.#log?.warn(message);
  }
}
