import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { types } from "node:util";
import type { Catalogue } from "../api/catalogue.ts";
import { ApiError } from "../api/data.ts";
import type { ImportableModule } from "../api/declare.ts";
import { Fault } from "../fault.ts";
import type { Question, Script, ScriptFunction } from "../script.ts";
import type { Version } from "../version.ts";
import { compileModule, loadTransformer, type ModuleBody, toJavaScript } from "./compile.ts";
import { faultFrom } from "./errors.ts";
import { compileLine, namesAt } from "./evaluator.ts";
import { importerOf } from "./importer.ts";
import type { Realm } from "./realm.ts";
import { type ModFunction, print } from "./values.ts";

type Members = Record<string, unknown>;
type Transformed = Map<string, { readonly source: Buffer; readonly javaScript: string }>;

/** Where `melange` puts the npm packages that a mod imports. It exports `packages`: a loader for each specifier. */
export const packagesFile = "melange_modules/packages.js";

const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

const headroomFrames = 1000;
const maxAnswerLength = 1 << 16;
const notGranted = "Deep Desert not granted";
const consoleLevels = { debug: "debug", log: "info", info: "info", warn: "warn", error: "error" } as const;

/** V8 aborts if the stack runs out while it compiles a pattern, so the overflow is brought about before that. */
const probeStack = (frames: number): number => (frames > 0 ? probeStack(frames - 1) + 1 : 0);

/** One file is one module however an import spells it, as on Windows. */
const keyOf = (file: string): string => (process.platform === "win32" ? file.toLowerCase() : file);

/** The files that an import may mean, best first. TypeScript lets `./a.js` stand for `./a.ts`. */
function candidatesFor(path: string): string[] {
  if (/\.(m?[tj]s|json)$/i.test(path)) return [...new Set([path, path.replace(/js$/, "ts")])];
  return [`${path}.ts`, `${path}.js`, posix.join(path, "index.ts"), posix.join(path, "index.js")];
}

/** One version of a TypeScript or JavaScript mod: its files, each run once, when it is first imported. */
export class TypeScriptScript implements Script {
  readonly intact = true;
  readonly #mod: Version;
  readonly #realm: Realm;
  readonly #catalogue: Catalogue;
  readonly #wum: Record<string, Members>;
  readonly #console: Members;
  readonly #globals: Members;
  readonly #exports = new Map<string, Members>();
  readonly #transformed: Transformed = new Map();
  /** Why the entry script failed, if it did so before it first had to wait. */
  #startFault: Fault | undefined;
  /** The previous version's, so that a reload transforms only what changed. */
  #reusable: Transformed | undefined;

  constructor(mod: Version, catalogue: Catalogue, realm: Realm, previous: Script | undefined) {
    mod.files.read(mod.entry);
    loadTransformer();
    this.#mod = mod;
    this.#realm = realm;
    this.#catalogue = catalogue;
    this.#reusable = previous instanceof TypeScriptScript ? previous.#transformed : undefined;
    this.#wum = realm.createWum(mod, catalogue.namespacesFor(mod));
    this.#console = realm.tools.object();
    for (const [method, level] of Object.entries(consoleLevels)) this.#console[method] = this.#wum.log?.[level];
    this.#globals = Object.assign(realm.tools.globals(), { wum: this.#wum, console: this.#console });
    realm.hoards.watch(mod);
  }

  get bytes(): number {
    return this.#realm.hoards.heldBy(this.#mod);
  }

  start(): Fault | undefined {
    const fault = this.#realm.run(this.#mod, () => void this.#import(undefined, this.#mod.entry));
    this.#reusable = undefined;
    return fault ?? this.#startFault;
  }

  ask(question: Question, text: string): string | Fault {
    const { tools, context } = this.#realm;
    const mod = this.#mod;
    const given = Object.assign(tools.object(), { require: this.#requireFor(mod.entry), globalThis: this.#globals });
    const scopes = [this.#exports.get(keyOf(mod.entry)) ?? given, this.#globals, given];
    const log = this.#wum.log?.info as ModFunction;
    const show = (value: unknown): string => (value === undefined ? "" : print(value).slice(0, maxAnswerLength));
    let settled: string | Fault | undefined;
    const answer = this.#realm.run(mod, () => {
      if (question === "names") return namesAt(scopes, text).join(" ");
      const value = this.#hostWork(() => compileLine(context, mod.id, text, scopes))();
      if (!types.isPromise(value)) return show(value);
      tools.whenSettled(value, (ok, outcome) => {
        const late = settled !== undefined;
        settled = ok ? show(outcome) : faultFrom(outcome, "console");
        if (late) log(settled instanceof Fault ? settled.detail : settled || "done");
        return false;
      });
      return undefined;
    });
    settled ??= "(waiting; the result will be logged)";
    return answer ?? settled;
  }

  inherit(previous: Script): ScriptFunction | undefined {
    if (!(previous instanceof TypeScriptScript)) return undefined;
    const keep = previous.#wum.mod?.keep;
    const onReload = this.#wum.mod?.onReload;
    return typeof onReload === "function"
      ? this.#realm.hold(this.#mod, () => Reflect.apply(onReload, undefined, [keep]))
      : undefined;
  }

  beforeCall(): void {
    this.#realm.hoards.beforeCall(this.#mod);
  }

  afterCall(stopped: boolean): void {
    if (!stopped) this.#realm.hoards.afterCall(this.#mod);
  }

  [Symbol.dispose](): void {
    this.#exports.clear();
  }

  #import(importer: string | undefined, specifier: unknown): Members {
    const { tools } = this.#realm;
    const offered = importer && typeof specifier === "string" && this.#catalogue.module(specifier);
    if (offered) return this.#hostWork(() => this.#importOffered(offered));
    if (importer && typeof specifier === "string" && !isRelative(specifier)) return this.#importPackage(specifier);
    const file = this.#hostWork(() => (importer ? this.#resolve(importer, specifier) : this.#mod.entry));
    const key = keyOf(file);
    const known = this.#exports.get(key);
    if (known) return known;
    const body = this.#hostWork(() => this.#compile(file, importer === undefined));
    const exports = tools.object();
    this.#exports.set(key, exports);
    try {
      const finished = body(exports, this.#requireFor(file), this.#wum, this.#console, this.#globals);
      if (importer === undefined) tools.whenSettled(finished, (ok, thrown) => !ok && !this.#claimsFailure(thrown));
    } catch (error) {
      this.#exports.delete(key);
      throw error;
    }
    return exports;
  }

  #importPackage(specifier: string): Members {
    const isBundled = this.#hostWork(() => this.#mod.files.has(packagesFile));
    const packages = isBundled ? (this.#import(".", `./${packagesFile}`).packages as Members | undefined) : undefined;
    const load = packages && Object.hasOwn(packages, specifier) ? packages[specifier] : undefined;
    if (typeof load === "function") return load();
    throw this.#realm.tools.error(
      `cannot import "${specifier}": a mod can import its own files, by a path such as "./util.ts", ` +
        "and the npm packages that melange dev or melange pack has bundled",
    );
  }

  #requireFor(file: string): unknown {
    return this.#realm.tools.expose("require", (specifier: unknown) => this.#import(file, specifier), 1);
  }

  /** After an `await` the mod has already loaded, so the error goes on as any unhandled rejection does. */
  #claimsFailure(thrown: unknown): boolean {
    if (this.#mod.state !== "starting") return false;
    this.#startFault = faultFrom(thrown, this.#mod.entry);
    return true;
  }

  #importOffered(module: ImportableModule): Members {
    const [mod, { specifier }] = [this.#mod, module];
    if (mod.deepDesert !== "granted") {
      const why = mod.deepDesert === "none" ? 'it needs "permissions": { "unsafe": true } in spice.json' : notGranted;
      throw new ApiError(`cannot import "${specifier}": ${why}`);
    }
    const exports = this.#exports.get(specifier) ?? (module.create(importerOf(mod, this.#realm)) as Members);
    this.#exports.set(specifier, exports);
    return exports;
  }

  #hostWork<Result>(work: () => Result): Result {
    try {
      probeStack(headroomFrames);
      return this.#realm.guard.shield(work);
    } catch (error) {
      throw error instanceof ApiError ? this.#realm.tools.error(error.message) : error;
    }
  }

  #resolve(importer: string, specifier: unknown): string {
    if (typeof specifier !== "string") throw new ApiError("cannot import that: a string expected");
    const path = posix.join(posix.dirname(importer), specifier);
    const file = candidatesFor(path).find((candidate) => this.#mod.files.has(candidate));
    if (!file) throw new ApiError(`cannot import "${specifier}": there is no such script in the mod's folder`);
    return file;
  }

  #compile(file: string, isEntry: boolean): ModuleBody {
    const source = this.#mod.files.read(file);
    if (!isUtf8(source)) throw new ApiError(`${file}:1: the file is not UTF-8; save it again in that encoding`);
    const debugUrl = this.#mod.services.debugging ? `melange:///${this.#mod.id}/${file}` : undefined;
    const old = this.#reusable?.get(file);
    const javaScript = old?.source.equals(source) ? old.javaScript : toJavaScript(file, source.toString(), debugUrl);
    this.#transformed.set(file, { source, javaScript });
    return compileModule(this.#realm.context, this.#mod.id, file, javaScript, isEntry);
  }
}
