import { closeSync, openSync, readSync } from "node:fs";
import { describeError, type Logger } from "@melange/core";
import type { MessageBus } from "@melange/engine";
import { registerMessage, scriptGlobals } from "@melange/engine/bindings";
import type { Lobby, ModMessage } from "@melange/lobby/portable";
import { allocateText, memory, nativeFunction } from "@melange/native";
import { type ActiveMods, locate, type Mod } from "@melange/thumper";
import type { ScriptSource } from "./match-vm.ts";
import { countMessages, findMessage } from "./message-registry.ts";
import { type MessageRequest, registerModMessages } from "./mod-messages.ts";
import { maxSourceBytes, sourceText } from "./scripts/source-text.ts";

interface Needs {
  readonly thumper: ActiveMods;
  readonly lobby: Lobby;
  readonly bus: MessageBus;
  readonly log: Logger;
  readonly budget: number;
  readonly maxModMessages: number;
  warn(title: string, text: string): void;
}

const settleFrames = 30;

/** No more than shows it to be too large. */
function readStart(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(maxSourceBytes + 1);
    return Buffer.from(buffer.subarray(0, readSync(file, buffer)));
  } finally {
    closeSync(file);
  }
}

function fingerprint({ id, path, bytes }: ScriptSource): string {
  const read = sourceText(bytes, path);
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  return `script=${id} ${"text" in read ? hash.update(read.text, "latin1").digest("hex") : "refused"}`;
}

function register(name: string): number | undefined {
  nativeFunction(registerMessage)(memory.u32(scriptGlobals.nameService), allocateText(name));
  return findMessage(memory, name);
}

/** The mods' scripts and messages, as they will be used and as the other players are told of them. */
export class SimContent implements Disposable {
  sources: readonly ScriptSource[] = [];
  /** Undefined until they are registered, which happens once. */
  messages: readonly ModMessage[] | undefined;
  readonly #needs: Needs;
  readonly #requests: readonly MessageRequest[];
  #nameCount = 0;
  #settledFrames = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#requests = needs.thumper.active.flatMap(({ id, manifest }) =>
      manifest.messages.map((name) => ({ mod: id, name })),
    );
    if (this.#requests.length === 0) this.messages = [];
    this.readScripts();
  }

  /** Whether each message still has the id that the other players were told. */
  get idsHold(): boolean {
    return (this.messages ?? []).every(({ name, id }) => findMessage(memory, name) === id);
  }

  readScripts(): void {
    this.sources = this.#needs.thumper.active.flatMap((mod) => this.#read(mod) ?? []);
    this.#publish();
  }

  /** Once a frame. Ids depend on what is there already, so this waits for the game to finish with its own. */
  registerWhenSettled(): void {
    const count = countMessages(memory);
    this.#settledFrames = count > 0 && count === this.#nameCount ? this.#settledFrames + 1 : 0;
    this.#nameCount = count;
    if (this.#settledFrames >= settleFrames) this.registerNow();
  }

  registerNow(): void {
    if (this.messages) return;
    const { bus, maxModMessages, log, warn } = this.#needs;
    const gameNames = bus.names.list().map(({ name }) => name);
    const { messages, skipped } = registerModMessages(this.#requests, gameNames, maxModMessages, register);
    this.messages = messages;
    for (const sentence of skipped) log.warn(sentence);
    if (skipped[0]) warn("A mod's message was left out", skipped[0]);
    log.info(`Mods have added ${messages.length} messages.`, { messages });
    this.#publish();
  }

  [Symbol.dispose](): void {
    this.#needs.lobby.content.setPart("sim", undefined);
  }

  #read(mod: Mod): ScriptSource | undefined {
    const { id, version, manifest } = mod;
    if (manifest.entry.sim === undefined) return undefined;
    const path = manifest.entry.sim.replaceAll("\\", "/");
    try {
      const file = locate(mod, path);
      if (!file) throw new Error("it is missing");
      return { id, version, path, bytes: readStart(file) };
    } catch (error) {
      const text = `The sim script of ${id} is off, because ${path} cannot be read (${describeError(error)}). Install the mod again.`;
      this.#needs.log.error(text, { mod: id });
      this.#needs.warn("A sim script could not load", text);
      return undefined;
    }
  }

  #publish(): void {
    const { lobby, budget } = this.#needs;
    const { sources, messages } = this;
    // Another budget would stop a script at another tick.
    const lines = [`instructions=${budget}`, ...sources.map(fingerprint), ...(messages ? [] : ["messages pending"])];
    lobby.content.setPart("sim", { lines, messages });
  }
}
