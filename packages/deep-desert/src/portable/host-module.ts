import { CommandError, type Commands, defineCommand, describeError, type Guard } from "@melange/core";
import type { Overlay, Ui } from "@melange/overlay/portable";
import {
  ApiError,
  type ApiFunction,
  type Callback,
  defineFunction,
  defineNamespace,
  type ImportableModule,
  type Importer,
  type Sandbox,
  t,
} from "@melange/sandbox";
import * as v from "valibot";
import { lendUi } from "./lent-ui.ts";
import { type Plain, plainCopy } from "./plain-data.ts";
import { Succession } from "./succession.ts";
import { verbRunner } from "./verb-runner.ts";

export interface HostServices {
  readonly sandbox: Sandbox;
  readonly commands: Commands;
  readonly overlay: Overlay;
  readonly guard: Guard;
}

/** What a granted mod can add to Melange. All of it goes when the mod does. */
export interface HostExports {
  /** Adds `wum.<name>` for the mods that start after this one. Arguments and results are copied as plain data. */
  addNamespace(
    name: string,
    functions: Record<string, (this: { caller: string }, ...args: never[]) => unknown>,
    options?: { readonly deepDesertOnly?: boolean },
  ): void;
  /** `run` gets the rest of the line, and returns plain data or a promise of it. */
  addVerb(name: string, summary: string, run: (text: string) => unknown): void;
  /** A panel with all of the overlay's widgets. A slash in the title makes a submenu of View. */
  addPanel(title: string, draw: (ui: Ui) => void, options?: { readonly open?: boolean }): void;
  /** Runs any of Melange's verbs, between two frames. */
  runVerb(name: string, params?: object): Promise<unknown>;
}

/** What a mod's function throws is its answer to one caller, and does not count among its faults. */
type Outcome = { readonly value: Plain } | { readonly error: string };
type Answer = (outcome: Outcome) => void;

function attempt(body: () => unknown): Outcome {
  try {
    return { value: plainCopy(body()) };
  } catch (error) {
    return { error: describeError(error) };
  }
}

function check(text: unknown, pattern: RegExp, what: string): void {
  if (typeof text !== "string" || !pattern.test(text))
    throw new ApiError(`${what}, not "${String(text).slice(0, 40)}"`);
}

function checkFunction(value: unknown, name: string): void {
  if (typeof value !== "function") throw new ApiError(`${name} must be a function`);
}

const identifier = /^[A-Za-z]\w{0,63}$/;

/** `melange:host`. */
export function hostModule({ sandbox, commands, overlay, guard }: HostServices): ImportableModule {
  const functions = new Succession<Callback<[caller: string, args: Plain[]], Outcome>>("functions");
  const verbs = new Succession<(text: string) => Promise<Outcome>>("verbs");
  const panels = new Succession<Callback<[Ui]>>("panels");

  /** Other mods keep this across the provider's reloads. */
  function forwarder(provider: string, path: string): ApiFunction {
    return defineFunction({
      doc: `Added by the mod ${provider}.`,
      params: [["args", t.rest(t.data)]],
      returns: t.data,
      // It enters another mod, which cannot be done under a shield.
      interruptible: true,
      run(caller, args) {
        const outcome = functions.current(provider, path)?.call(caller.id, plainCopy(args) as Plain[]);
        if (!outcome) throw new ApiError(`${provider}, which adds it, is not running`);
        if ("error" in outcome) throw new ApiError(outcome.error);
        return outcome.value;
      },
    });
  }

  function namespaceAdder({ mod, callback }: Importer): HostExports["addNamespace"] {
    return (name, given, options) => {
      check(name, identifier, "a namespace's name must be letters, digits and _");
      const [entries, needs] = [Object.entries(given), options?.deepDesertOnly ? ("grant" as const) : undefined];
      for (const [key, fn] of entries) {
        check(key, identifier, "a function's name must be letters, digits and _");
        checkFunction(fn, key);
      }
      guard.shield(() => {
        const members = Object.fromEntries(entries.map(([key]) => [key, forwarder(mod.id, `${name}.${key}`)]));
        sandbox.addNamespace(defineNamespace(name, `Added by the mod ${mod.id}.`, members, { needs }), mod);
        for (const [key, fn] of entries) {
          const answer = (caller: string, args: Plain[]): Outcome =>
            attempt(() => fn.apply({ caller }, args as never[]));
          functions.hold(mod, `${name}.${key}`, callback(answer));
        }
      });
    };
  }

  function verbAdder({ mod, callback }: Importer): HostExports["addVerb"] {
    const waiting = new Set<Answer>();
    const stopped = { error: `${mod.id} stopped before it answered.` };
    mod.onDispose(() => {
      for (const answer of waiting) answer(stopped);
    });
    const start = callback((run: (text: string) => unknown, text: string, answer: Answer): true => {
      const settle = (value: unknown): void => answer(attempt(() => value));
      const fail = (error: unknown): void => answer({ error: describeError(error) });
      try {
        const result = run(text) as PromiseLike<unknown> | undefined;
        if (typeof result?.then === "function") result.then(settle, fail);
        else settle(result);
      } catch (error) {
        fail(error);
      }
      return true;
    });

    return (name, summary, run) => {
      check(name, /^[A-Za-z][\w.-]{0,63}$/, "a verb must be letters, digits, dots, - and _");
      checkFunction(run, "run");
      const ask = (text: string): Promise<Outcome> =>
        new Promise((resolve) => {
          const answer: Answer = (outcome) => {
            waiting.delete(answer);
            resolve(outcome);
          };
          waiting.add(answer);
          if (!start.call(run, text, answer)) answer(stopped);
        });
      const { id } = mod;
      const verb = defineCommand({
        name,
        summary: `${String(summary).slice(0, 200)} (${id})`,
        params: v.object({ text: v.optional(v.string(), "") }),
        words: ["text"],
        async run({ text }) {
          const outcome = (await verbs.current(id, name)?.(text)) ?? stopped;
          if ("error" in outcome) throw new CommandError(outcome.error);
          return outcome.value;
        },
      });
      guard.shield(() => verbs.hold(mod, name, ask, () => commands.register(verb)));
    };
  }

  function panelAdder({ mod, callback }: Importer): HostExports["addPanel"] {
    return (title, draw, options) => {
      check(title, /^[^\p{Cc}#]{1,80}$/u, "a panel's title must be 1 to 80 characters, without #");
      checkFunction(draw, "draw");
      const [{ id }, open] = [mod, options?.open === true];
      const register = (): Disposable =>
        overlay.panel({
          id: `mod.${id}/${title}`,
          title,
          open,
          draw(ui): void {
            const current = panels.current(id, title);
            if (current?.disabled) ui.text(`This panel of ${id} keeps failing. See the log.`, { colour: "error" });
            else lendUi(ui, guard, (lent) => current?.call(lent));
          },
        });
      guard.shield(() => panels.hold(mod, title, callback(draw), register));
    };
  }

  return {
    specifier: "melange:host",
    create: (importer): HostExports => ({
      addNamespace: namespaceAdder(importer),
      addVerb: verbAdder(importer),
      addPanel: panelAdder(importer),
      runVerb: verbRunner(importer, commands, guard),
    }),
  };
}
