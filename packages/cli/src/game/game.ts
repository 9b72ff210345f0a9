import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reply } from "@melange/core";
import { Failure } from "../failure.ts";
import type { ControlLink } from "./control-link.ts";
import { within } from "./deadline.ts";
import type { GameFolder } from "./folder.ts";
import { MelangeLink } from "./melange-link.ts";
import { isStandInVerb, splitLine, standInVerbs } from "./verbs.ts";
import { type Program, toWindowsPath, type Windows } from "./windows.ts";

export interface GameParts {
  readonly folder: GameFolder;
  readonly windows: Windows;
  readonly program: Program;
  /** The stand-in's control link. The real game has none. */
  readonly control: ControlLink | undefined;
  /** How long the game may be silent before it counts as frozen. */
  readonly timeoutMs: number;
  /** Ends the process and frees what was opened for it. */
  release(): Promise<void>;
}

/** Allowed for each frame that a verb waits for: software rendering on a busy machine is slow. */
const slowestFrameMs = 250;

/** These take a file, which starts from our own folder and not from the game's. */
const verbsThatWrite = ["screenshot", "savelogs", "savelogs-last"];

const isHostPath = (text: string): boolean =>
  !/^(\{|$)/.test(text) && (process.platform === "win32" || !/^"?[a-z]:\\/i.test(text));

/** The errors of a verb that the game itself has not answered. */
export const silences = {
  notRunning: "The game is no longer running.",
  ended: "The game ended before it answered.",
  frozen: "The game has frozen: it no longer answers.",
} as const;

/** A running game. */
export class Game implements AsyncDisposable {
  readonly folder: GameFolder;
  readonly windows: Windows;
  readonly program: Program;
  /** The exit code. */
  readonly exited: Promise<number>;
  readonly #parts: GameParts;
  readonly #melange: MelangeLink;
  #exitCode: number | undefined;
  #quitting = false;

  constructor(parts: GameParts) {
    this.#parts = parts;
    this.folder = parts.folder;
    this.windows = parts.windows;
    this.program = parts.program;
    this.exited = parts.program.exited.then((code) => {
      this.#exitCode = code;
      return code;
    });
    this.#melange = new MelangeLink(parts.folder, {
      running: () => this.running,
      giveMelangeTime: () => this.#giveMelangeTime(),
    });
  }

  get running(): boolean {
    return this.#exitCode === undefined;
  }

  /** Resolves once Melange has loaded the mods, and rejects if it does not answer. */
  async melangeReady(): Promise<void> {
    // Melange starts before the stand-in's first frame; of the real game we have no sign but Melange's.
    await this.#melange.appear(this.#parts.control ? 10_000 : this.#parts.timeoutMs);
    if (await within(this.#parts.timeoutMs, this.#melange.ask("ready"))) return;
    this.#melange.close();
    throw new Failure(`Melange did not finish loading the mods. Its log is ${this.folder.logFile}.`);
  }

  /** Sends one verb to the stand-in or to Melange, whichever serves it. A dead or frozen game is a failed reply too. */
  async send(line: string): Promise<Reply> {
    const { verb, rest } = splitLine(line);
    try {
      if (/[\r\n]/.test(rest)) throw new Failure("A verb must fit on one line.");
      if (!this.running || this.#quitting) throw new Failure(silences.notRunning);
      const name = verb.toLowerCase();
      if (name === "help" && this.#parts.control) return await this.#help();
      if (verbsThatWrite.includes(name) && isHostPath(rest)) return await this.#writeFile(name, rest);
      return await this.#route(isStandInVerb(name) ? name : verb, rest);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      return { verb, ok: false, error: error.message };
    }
  }

  /** Like `send`, but gives the result and throws the error. */
  async ask<Result = unknown>(line: string): Promise<Result> {
    const reply = await this.send(line);
    if (!reply.ok) throw new Failure(`${reply.verb}: ${reply.error}`);
    return reply.result as Result;
  }

  /** Leaves the game as a player would, cleans up, and gives the exit code. */
  async quit(): Promise<number> {
    try {
      if (this.running && !this.#quitting) this.#askToLeave();
      const code = await within(this.#parts.timeoutMs / 2, this.exited);
      if (code === undefined) throw new Failure("The game did not leave when asked to, and was ended by force.");
      return code;
    } finally {
      await this.stop();
    }
  }

  /** Ends the game at once if it still runs, and cleans up. */
  async stop(): Promise<void> {
    this.#melange.close();
    await this.#parts.release();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  #askToLeave(): void {
    this.#quitting = true;
    if (this.#parts.control) {
      this.#parts.control.write("quit");
      return;
    }
    // Without /F, taskkill closes the window. Under Wine our pid is not the game's, but the game is alone there.
    const target = process.platform === "win32" ? ["/PID", `${this.program.pid}`] : ["/IM", "WormsMayhem.exe"];
    this.windows.start("taskkill.exe", target);
  }

  async #route(verb: string, rest: string): Promise<Reply> {
    const line = `${verb} ${rest}`.trim();
    if (this.#parts.control && isStandInVerb(verb)) {
      const frames = verb === "wait" || verb === "digest" ? Math.max(Number(rest) || 0, 0) : 0;
      const reply = await this.#askStandIn(line, frames);
      this.#quitting ||= (verb === "quit" || verb === "online.drop") && reply.ok;
      return reply;
    }
    if (this.folder.vanilla) throw new Failure(`The stand-in has no verb "${verb}", and Melange is left out.`);
    return this.#melange.ask(line);
  }

  async #askStandIn(line: string, frames = 0): Promise<Reply> {
    const { control, timeoutMs } = this.#parts;
    const reply = await control?.ask(line, timeoutMs + frames * slowestFrameMs);
    if (reply === "closed") throw new Failure(silences.ended);
    if (!reply) throw new Failure(silences.frozen);
    return reply;
  }

  /** The stand-in answers from the thread that Melange runs on, so each answer means that Melange could have too. */
  async #giveMelangeTime(): Promise<void> {
    if (!this.#parts.control) return sleep(this.#parts.timeoutMs, undefined, { ref: false });
    for (let turn = 0; turn < 12; turn++) {
      await sleep(250, undefined, { ref: false });
      await this.#askStandIn("stats");
    }
  }

  async #writeFile(verb: string, file: string): Promise<Reply> {
    const path = resolve(file.replace(/^"(.*)"$/, "$1"));
    mkdirSync(dirname(path), { recursive: true });
    const reply = await this.#route(verb, toWindowsPath(path));
    return reply.ok ? { ...reply, result: path } : reply;
  }

  async #help(): Promise<Reply> {
    const melange = this.folder.vanilla ? undefined : await this.#melange.ask("help");
    if (melange && !melange.ok) return melange;
    const own = standInVerbs.map((entry) => ({ verb: splitLine(entry.usage).verb, ...entry }));
    const others = (melange?.result ?? [{ verb: "help", usage: "help", summary: "Lists every verb." }]) as typeof own;
    return { verb: "help", ok: true, result: [...own, ...others.filter(({ verb }) => !isStandInVerb(verb))] };
  }
}
