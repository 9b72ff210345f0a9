import { existsSync, readFileSync } from "node:fs";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { CommandError, describeError, errorCode, stackOf } from "@melange/core";
import type { WebSocket, WebSocketServer } from "ws";
import { closeCodes, protocolVersion, type Welcome } from "../api/protocol.ts";
import { checkAccess, cookieName, newSecrets, pathOf, type Secrets, type Verdict } from "./access.ts";
import { Client, type ClientHost } from "./client.ts";
import { limits, noTraffic, type Registries, type ServerOptions, type Traffic } from "./context.ts";
import { Methods } from "./methods.ts";
import { offerOf } from "./offer.ts";
import { Forbidder, guardHeaderLines, guardHeaders, refuse } from "./refusals.ts";
import { serve } from "./routes.ts";
import { Scheduler } from "./scheduler.ts";

const loopback = "127.0.0.1";
/** Above the most clients there can be, and the six that a browser opens for files. */
const maxConnections = 64;
const [requestMs, keepAliveMs, stalledMs] = [10_000, 2000, 30_000];

const parserStatus: Record<string, number> = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 };

/** The HTTP and WebSocket server, the same inside the game and outside it. */
export class OasisServer implements Disposable {
  readonly traffic: Traffic = noTraffic();
  #options: ServerOptions;
  readonly #secrets: Secrets = newSecrets();
  readonly #http: Server;
  readonly #sockets: WebSocketServer;
  readonly #scheduler: Scheduler;
  readonly #forbidder: Forbidder;
  #host: ClientHost;
  readonly #clients = new Set<Client>();
  /** Those with a request that has not been answered in full. */
  readonly #answering = new WeakSet<Duplex>();
  #port = 0;
  #lastClient = 0;

  constructor(options: ServerOptions) {
    const { libraries, log, channels } = options;
    this.#options = options;
    this.#forbidder = new Forbidder(log);
    this.#scheduler = new Scheduler((error) => log.error(`Oasis failed: ${describeError(error)}`, stackOf(error)));
    this.#host = {
      ...{ scheduler: this.#scheduler, methods: new Methods(options), channels, traffic: this.traffic },
      welcome: () => this.#welcome(),
      onLeave: (client) => {
        if (this.#clients.delete(client) && this.#clients.size === 0) this.#options.site.onLastClientLeft.emit();
      },
    };
    this.#sockets = new libraries.WebSocketServer({
      ...{ noServer: true, clientTracking: false, perMessageDeflate: false },
      maxPayload: limits.maxMessageKB << 10,
    });
    this.#sockets.on("headers", (headers) => headers.push(...guardHeaderLines));
    this.#sockets.on("wsClientError", (_, socket, { method }) => refuse(socket, 400, method));

    this.#http = process.getBuiltinModule("node:http").createServer({
      ...{ headersTimeout: requestMs, requestTimeout: requestMs, connectionsCheckingInterval: 1000 },
      ...{ keepAliveTimeout: keepAliveMs, maxHeaderSize: 16 << 10, requireHostHeader: false },
    });
    Object.assign(this.#http, { maxConnections, timeout: stalledMs });
    for (const event of ["request", "checkContinue", "checkExpectation"]) {
      this.#http.on(event, (request: IncomingMessage, response: ServerResponse) => this.#onRequest(request, response));
    }
    for (const event of ["upgrade", "connect"]) {
      this.#http.on(event, (request: IncomingMessage, socket: Duplex, head: Buffer) => {
        socket.on("error", () => socket.destroy());
        this.#scheduler.add(() => this.#onUpgrade(request, socket, head));
      });
    }
    this.#http.on("clientError", (error, socket) => refuse(socket, parserStatus[errorCode(error) ?? ""] ?? 400));
  }

  /** The launch link, which holds the token. */
  get url(): string {
    return `http://${loopback}:${this.#port}/?k=${this.#secrets.token}`;
  }

  /** The link as logs may show it. */
  get maskedUrl(): string {
    return `${this.url.slice(0, 4 - this.#secrets.token.length)}...`;
  }

  get clients(): readonly Client[] {
    return [...this.#clients];
  }

  /** Takes the first free port of the range, or throws a `CommandError`. */
  async listen(): Promise<void> {
    const { Port, PortRange } = this.#options.settings;
    const last = Math.min(Port + PortRange - 1, 65_535);
    let failure: unknown;
    for (let port = Port; port <= last && this.#port === 0; port++) failure = await this.#tryPort(port);
    if (this.#port === 0) {
      const ports = last > Port ? `any port from ${Port} to ${last}` : `port ${Port}`;
      const cause = errorCode(failure) ?? describeError(failure);
      throw new CommandError(
        `Oasis cannot listen on ${ports} (${cause}). Set another Port under [Oasis] in Melange.ini.`,
      );
    }
    this.#http.on("error", (error) => this.#options.log.warn(`Oasis lost a connection: ${describeError(error)}`));
  }

  /** Serves these from now on. A client that is already connected keeps the old ones until it connects again. */
  switchTo({ commands, channels, site }: Registries): void {
    this.#options = { ...this.#options, commands, channels, site };
    this.#host = { ...this.#host, channels, methods: new Methods(this.#options) };
  }

  [Symbol.dispose](): void {
    for (const client of this.clients) client.close(closeCodes.stopping, "Oasis is stopping.");
    this.#http.close().closeAllConnections();
    this.#sockets.close();
  }

  /** Gives the error, if there is one. */
  #tryPort(port: number): Promise<unknown> {
    return new Promise((resolve) => {
      const settle = (error?: unknown): void => {
        this.#http.off("error", settle).off("listening", settle);
        if (!error) this.#port = (this.#http.address() as AddressInfo).port;
        resolve(error);
      };
      this.#http.on("error", settle).on("listening", settle).listen({ host: loopback, port, exclusive: true });
    });
  }

  /** Answers a request that may not go on, and then gives undefined. */
  #admit(request: IncomingMessage, socket: Duplex): Extract<Verdict, string> | undefined {
    const verdict = checkAccess(request, this.#port, this.#secrets);
    if (typeof verdict === "string") return verdict;
    if (verdict === 403) {
      this.traffic.authFailures++;
      this.#forbidder.forbid(socket, request.method);
    } else refuse(socket, verdict, request.method);
    return undefined;
  }

  #onRequest(request: IncomingMessage, response: ServerResponse): void {
    const { socket } = request;
    // Browsers do not pipeline, and a client that does could queue requests without bound.
    if (this.#answering.has(socket)) return void socket.destroy();
    this.#answering.add(socket);
    response.on("prefinish", () => this.#answering.delete(socket));
    this.#scheduler.add(() => {
      const verdict = socket.destroyed ? undefined : this.#admit(request, socket);
      if (!verdict) return;
      if (pathOf(request) === "/ws") return refuse(socket, 400, request.method);
      for (const [name, value] of Object.entries(guardHeaders)) response.setHeader(name, value);
      if (verdict === "allowed") return serve({ request, response }, this.#options);
      const cookie = `${cookieName(this.#port)}=${this.#secrets.session}; HttpOnly; SameSite=Strict; Path=/`;
      response.writeHead(303, {
        Location: "/",
        "Set-Cookie": cookie,
        "Cache-Control": "no-store",
        "Content-Length": 0,
      });
      response.end();
    });
  }

  #onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!this.#admit(request, socket)) return;
    if (pathOf(request) !== "/ws") refuse(socket, 400, request.method);
    else this.#sockets.handleUpgrade(request, socket, head, (ws) => this.#join(ws, socket));
  }

  #join(ws: WebSocket, socket: Duplex): void {
    const { MaxClients } = this.#options.settings;
    const client = new Client(++this.#lastClient, ws, socket, this.#host);
    if (this.#clients.size < MaxClients) this.#clients.add(client);
    else client.close(closeCodes.tooManyClients, `Oasis takes ${MaxClients} clients at once.`);
  }

  #welcome(): Welcome {
    const { appFolder, identity, settings } = this.#options;
    const buildFile = join(appFolder, "build.txt");
    return {
      ...{ t: "welcome", proto: protocolVersion, ...identity, ...offerOf(this.#options) },
      build: existsSync(buildFile) ? readFileSync(buildFile, "utf8").trim() : "",
      limits: { ...limits, maxClients: settings.MaxClients, readOnly: settings.ReadOnly },
    };
  }
}
