import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describeError, type Reply } from "@melange/core";
import { type AutomationClient, connectAutomation } from "@melange/core/automation";
import { Failure } from "../failure.ts";
import { within } from "./deadline.ts";
import type { GameFolder } from "./folder.ts";

export interface GameWatch {
  running(): boolean;
  /** Resolves once the game has had ample time to give Melange a turn. Rejects if the game has frozen or gone. */
  giveMelangeTime(): Promise<void>;
}

const slowVerbMs = 2000;

function hangUp(client: Promise<AutomationClient> | undefined): void {
  client?.then(({ close }) => close()).catch(() => {});
}

/** Melange's automation socket. A verb may take as long as it likes, so long as Melange is alive. */
export class MelangeLink {
  readonly #folder: GameFolder;
  readonly #game: GameWatch;
  #client: Promise<AutomationClient> | undefined;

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
    if (!this.#client) await this.appear(slowVerbMs);
    this.#client ??= connectAutomation(this.#folder.automationFile);
    const answer = this.#client
      .then((client) => client.send(line))
      .catch((error: unknown) => {
        this.close();
        throw this.#silence(`did not answer (${describeError(error).replace(/\.$/, "")})`);
      });
    for (;;) {
      const reply = await within(slowVerbMs, answer);
      if (reply) return reply;
      if (!(await Promise.race([this.#isAlive(), answer.then(() => true)]))) throw this.#silence("stopped answering");
    }
  }

  close(): void {
    hangUp(this.#client);
    this.#client = undefined;
  }

  /** A dead runtime leaves its socket open, so only a second connection can tell it from a slow verb. */
  async #isAlive(): Promise<boolean> {
    const probe = connectAutomation(this.#folder.automationFile);
    const answered = probe
      .then((client) => client.send("help"))
      .then(
        () => true,
        () => false,
      );
    try {
      return await Promise.race([answered, this.#game.giveMelangeTime().then(() => false)]);
    } finally {
      hangUp(probe);
    }
  }

  #silence(what: string): Failure {
    return new Failure(`Melange ${what}. Its log is ${this.#folder.logFile}.`);
  }
}
