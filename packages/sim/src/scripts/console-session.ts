import { fromBytes, toBytes } from "../api.ts";
import type { ConsoleAnswer } from "../match-console.ts";
import { consoleSource } from "./console-source.ts";
import type { Script } from "./script.ts";
import type { Scripts } from "./scripts.ts";
import { withSyntaxHint } from "./source-text.ts";

/** No mod can have it. */
export const consoleId = "_console";

/** Runs lines in an environment of its own, or in a script's, under the same budget as any other call. */
export class ConsoleSession {
  readonly #scripts: Scripts;
  readonly #evaluate: number;
  readonly #namesIn: number;
  readonly #addLevel: number;
  #own: Script | undefined;
  #captured: string[] | undefined;

  /** `print` gets what the console's timers and handlers log later. */
  constructor(scripts: Scripts, print: (text: string) => void) {
    const { vm } = scripts;
    const half = vm.runOwn(consoleSource);
    this.#scripts = scripts;
    this.#evaluate = vm.keepField("evaluate", half);
    this.#namesIn = vm.keepField("namesIn", half);
    this.#addLevel = vm.keepField("addLevel", half);
    scripts.onText = ({ id }, text) => {
      if (this.#captured) this.#captured.push(text);
      else if (id === consoleId) print(text);
    };
  }

  evaluate(code: string, mod: string | undefined): ConsoleAnswer {
    const { vm } = this.#scripts;
    const script = this.#scriptOf(mod);
    if (!script) return { ok: false, text: `No mod "${mod}" has a sim script in this match.` };
    const source = toBytes(code.replace(/^\s*=/, "return "));
    const chunk = this.#compile(source, script);
    if (typeof chunk === "string") return { ok: false, text: chunk };
    const lines: string[] = [];
    this.#captured = lines;
    vm.prepare(this.#evaluate).reference(chunk);
    const problem = script.run();
    const last = problem ?? fromBytes(vm.result as string);
    this.#captured = undefined;
    vm.library.release(chunk);
    return { ok: problem === undefined, text: [...lines, ...(last ? [last] : [])].join("\n") };
  }

  /** The keys of the table at a dotted path. */
  namesIn(path: string, mod: string | undefined): string[] {
    const { vm } = this.#scripts;
    const script = this.#scriptOf(mod);
    if (!script) return [];
    vm.prepare(this.#namesIn).reference(script.globals).scalar(path);
    return script.run() === undefined ? (vm.result as string).split(" ") : [];
  }

  reset(): void {
    if (this.#own?.loaded) this.#scripts.unload(this.#own);
  }

  /** As an expression, or else as statements. */
  #compile(source: string, { globals }: Script): number | string {
    const { vm } = this.#scripts;
    const expression = vm.compile(`return ${source}`, "=console", globals);
    if (typeof expression === "number") return expression;
    if (withSyntaxHint(expression) !== expression) return withSyntaxHint(expression);
    const statements = vm.compile(source, "=console", globals);
    return typeof statements === "number" ? statements : withSyntaxHint(statements);
  }

  #scriptOf(mod: string | undefined): Script | undefined {
    const scripts = this.#scripts;
    if (mod !== undefined) return scripts.all.find(({ id, loaded }) => loaded && id === mod);
    if (this.#own?.loaded) return this.#own;
    this.#own = scripts.open({ id: consoleId, version: "" });
    this.#own.loading = false;
    scripts.vm.prepare(this.#addLevel).reference(this.#own.globals);
    scripts.vm.callEngine();
    return this.#own;
  }
}
