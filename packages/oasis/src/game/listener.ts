import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { describeError, removeIfPossible, writeFileAtomic } from "@melange/core";
import type { ServerCounters } from "../api/methods.ts";
import { type Libraries, noTraffic, type ServerOptions } from "../server/context.ts";
import { OasisServer } from "../server/server.ts";

function loadLibraries(): Libraries {
  const load = createRequire(import.meta.url);
  return {
    WebSocketServer: load("ws").WebSocketServer,
    mimeType: load("mrmime").lookup,
    parseRange: load("range-parser").parse,
  };
}

/** The game's server, which does not exist until it is first asked for. */
export class Listener implements Disposable {
  /** Set while it listens. */
  server: OasisServer | undefined;
  readonly #options: Omit<ServerOptions, "libraries">;
  readonly #urlFile: string;
  #starting: Promise<OasisServer> | undefined;

  constructor(options: Omit<ServerOptions, "libraries">, urlFile: string) {
    this.#options = options;
    this.#urlFile = urlFile;
  }

  get counters(): ServerCounters {
    const { channels, commands } = this.#options;
    const { traffic = noTraffic(), clients = [] } = this.server ?? {};
    return { clients: clients.length, channels: channels.names.length, methods: commands.methods.length, ...traffic };
  }

  /** Rejects with a `CommandError` if no port is free, and can then be tried again. */
  start(): Promise<OasisServer> {
    this.#starting ??= this.#listen().catch((error: unknown) => {
      this.#starting = undefined;
      throw error;
    });
    return this.#starting;
  }

  /** The link stops working; the next start makes another. */
  stop(): void {
    const { server } = this;
    if (!server) return;
    this.server = this.#starting = undefined;
    server[Symbol.dispose]();
    // A second game may have put its own link there since.
    if (existsSync(this.#urlFile) && readFileSync(this.#urlFile, "utf8") === server.url)
      removeIfPossible(this.#urlFile);
  }

  [Symbol.dispose](): void {
    if (!this.server)
      this.#starting?.then(
        () => this.stop(),
        () => {},
      );
    this.stop();
  }

  async #listen(): Promise<OasisServer> {
    const { log } = this.#options;
    const server = new OasisServer({ ...this.#options, libraries: loadLibraries() });
    await server.listen();
    this.server = server;
    log.info(`Oasis is listening at ${server.maskedUrl}`);
    try {
      mkdirSync(dirname(this.#urlFile), { recursive: true });
      writeFileAtomic(this.#urlFile, server.url, { mode: 0o600 });
    } catch (error) {
      log.warn(`Scripts cannot find Oasis, because its link could not be saved (${describeError(error)}).`);
    }
    return server;
  }
}
