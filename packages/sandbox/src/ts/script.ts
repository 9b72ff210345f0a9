import { posix } from "node:path";
import type { Catalogue } from "../api/catalogue.ts";
import { ApiError } from "../api/data.ts";
import type { ImportableModule } from "../api/declare.ts";
import type { Fault } from "../fault.ts";
import type { Script, ScriptFunction } from "../script.ts";
import type { Version } from "../version.ts";
import { compileModule, loadTransformer, type ModuleBody, toJavaScript } from "./compile.ts";
import { asTheyAre, type Realm } from "./realm.ts";
import type { ModFunction } from "./values.ts";

type Members = Record<string, unknown>;
type Transformed = Map<string, { readonly source: Buffer; readonly javaScript: string }>;

const notGranted = "Deep Desert not granted";
const consoleLevels = { debug: "debug", log: "info", info: "info", warn: "warn", error: "error" } as const;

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

  start(): Fault | undefined {
    const fault = this.#realm.run(this.#mod, () => void this.#import(undefined, this.#mod.entry));
    this.#reusable = undefined;
    return fault;
  }

  inherit(previous: Script): ScriptFunction | undefined {
    if (!(previous instanceof TypeScriptScript)) return undefined;
    const keep = previous.#wum.mod?.keep;
    const onReload = this.#wum.mod?.onReload;
    return typeof onReload === "function"
      ? this.#realm.hold(this.#mod, () => Reflect.apply(onReload, undefined, [keep]))
      : undefined;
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
    const file = this.#hostWork(() => (importer ? this.#resolve(importer, specifier) : this.#mod.entry));
    // One file is one module however an import spells it, as on Windows.
    const key = process.platform === "win32" ? file.toLowerCase() : file;
    const known = this.#exports.get(key);
    if (known) return known;
    const body = this.#hostWork(() => this.#compile(file));
    const exports = tools.object();
    this.#exports.set(key, exports);
    const require = tools.expose("require", (next: unknown) => this.#import(file, next), 1);
    try {
      body(exports, require, this.#wum, this.#console, this.#globals);
    } catch (error) {
      this.#exports.delete(key);
      throw error;
    }
    return exports;
  }

  #importOffered(module: ImportableModule): Members {
    const [mod, { specifier }] = [this.#mod, module];
    if (mod.deepDesert !== "granted") {
      const why = mod.deepDesert === "none" ? 'it needs "permissions": { "unsafe": true } in spice.json' : notGranted;
      throw new ApiError(`cannot import "${specifier}": ${why}`);
    }
    const callback = (fn: unknown): never => mod.adopt(this.#realm.hold(mod, fn as ModFunction), asTheyAre) as never;
    const exports = this.#exports.get(specifier) ?? (module.create({ mod, callback }) as Members);
    this.#exports.set(specifier, exports);
    return exports;
  }

  #hostWork<Result>(work: () => Result): Result {
    try {
      return this.#realm.guard.shield(work);
    } catch (error) {
      throw error instanceof ApiError ? this.#realm.tools.error(error.message) : error;
    }
  }

  #resolve(importer: string, specifier: unknown): string {
    if (typeof specifier !== "string" || !/^\.\.?(\/|$)/.test(specifier)) {
      const name = typeof specifier === "string" ? `"${specifier}"` : "that";
      throw new ApiError(`cannot import ${name}: a mod can import only its own files, by a path such as "./util.ts"`);
    }
    const path = posix.join(posix.dirname(importer), specifier);
    const file = candidatesFor(path).find((candidate) => this.#mod.files.has(candidate));
    if (!file) throw new ApiError(`cannot import "${specifier}": there is no such script in the mod's folder`);
    return file;
  }

  #compile(file: string): ModuleBody {
    const source = this.#mod.files.read(file);
    const old = this.#reusable?.get(file);
    const javaScript = old?.source.equals(source) ? old.javaScript : toJavaScript(file, source.toString());
    this.#transformed.set(file, { source, javaScript });
    return compileModule(this.#realm.context, this.#mod.id, file, javaScript);
  }
}
