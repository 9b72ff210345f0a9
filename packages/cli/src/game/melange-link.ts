import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Reply } from "@melange/core";
import { Failure } from "../failure.ts";
import { within } from "./deadline.ts";
import type { GameFolder } from "./folder.ts";
import { LineLink } from "./line-link.ts";

export interface GameWatch {
  running(): boolean;
  /** Resolves once the game has had ample time to give Melange a turn. Rejects if the game has frozen or gone. */
  giveMelangeTime(): Promise<void>;
}

const slowVerbMs = 2000;

/** Melange's automation socket. A verb may take as long as it likes, so long as Melange is alive. */
export class MelangeLink {
  readonly #folder: GameFolder;
  readonly #game: GameWatch;
  #link: LineLink | undefined;

  constructor(folder: GameFolder, game: GameWatch) {
    this.#folder = folder;
    this.#game = game;
  }

  /** Waits for the socket to be announced. */
  async appear(timeoutMs: number): Promise<void> {
    const deadline = performance.now() + timeoutMs;
    while (!existsSync(this.#folder.automationFile)) {
      if (!this.#game.running() || performance.now() > deadline)
        throw this.#silence("did not start, or its automation socket is off");
      await sleep(10);
    }
  }

  async ask(line: string): Promise<Reply> {
    if (!this.#link) await this.appear(slowVerbMs);
    this.#link ??= this.#connect();
    const answer = this.#link.ask(line);
    for (;;) {
      const reply = await within(slowVerbMs, answer);
      if (reply === "closed") throw this.#silence("closed its automation socket");
      if (reply) return reply;
      if (!(await Promise.race([this.#isAlive(), answer.then(() => true)]))) throw this.#silence("stopped answering");
    }
  }

  close(): void {
    this.#link?.close();
  }

  #connect(): LineLink {
    const { port, token } = JSON.parse(readFileSync(this.#folder.automationFile, "utf8"));
    const link = new LineLink(connect(port, "127.0.0.1"));
    link.write(token);
    return link;
  }

  /** A dead runtime leaves its socket open, so only a second connection can tell it from a slow verb. */
  async #isAlive(): Promise<boolean> {
    const probe = this.#connect();
    try {
      const answered = probe.ask("help").then((reply) => reply !== "closed");
      return await Promise.race([answered, this.#game.giveMelangeTime().then(() => false)]);
    } finally {
      probe.close();
    }
  }

  #silence(what: string): Failure {
    return new Failure(`Melange ${what}. Its log is ${this.#folder.logFile}.`);
  }
}
