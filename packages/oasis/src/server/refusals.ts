import type { Duplex } from "node:stream";
import type { Logger } from "@melange/core";

const appPolicy =
  "default-src 'self'; connect-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; " +
  "frame-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

/** On every response. */
export const guardHeaders: Readonly<Record<string, string>> = {
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Content-Security-Policy": appPolicy,
};

export const guardHeaderLines: readonly string[] = Object.entries(guardHeaders).map((header) => header.join(": "));

/** Answers on the bare socket, as a request that failed to parse or asked for an upgrade needs, and closes it. */
export function refuse(socket: Duplex, status: number, method?: string): void {
  if (!socket.writable) return void socket.destroy();
  const reason = process.getBuiltinModule("node:http").STATUS_CODES[status];
  const body = `${reason}\n`;
  const head = [
    `HTTP/1.1 ${status} ${reason}`,
    ...guardHeaderLines,
    ...(status === 405 ? ["Allow: GET, HEAD"] : []),
    "Content-Type: text/plain; charset=utf-8",
    `Content-Length: ${body.length}`,
    "Connection: close",
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${method === "HEAD" ? "" : body}`, () => socket.destroy());
}

const [promptFailures, windowMs, delayMs] = [10, 60_000, 1000];

/** Answers 403, slowly once there have been many. */
export class Forbidder {
  readonly #log: Logger;
  #windowStart = Number.NEGATIVE_INFINITY;
  #failures = 0;

  constructor(log: Logger) {
    this.#log = log;
  }

  forbid(socket: Duplex, method: string | undefined): void {
    const now = performance.now();
    if (now - this.#windowStart >= windowMs) {
      this.#windowStart = now;
      this.#failures = 0;
      this.#log.warn(
        "Oasis refused a request without the right link. A tab from an earlier run has to be opened anew.",
      );
    }
    if (++this.#failures <= promptFailures) refuse(socket, 403, method);
    else setTimeout(() => refuse(socket, 403, method), delayMs).unref();
  }
}
