import { createReadStream, createWriteStream } from "node:fs";
import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import type { SecureContext } from "node:tls";
import { fileURLToPath } from "node:url";
import { describeError, errorCode } from "../errors.ts";
import { removeIfPossible } from "../files.ts";
import { version } from "../version.ts";
import { TransferError } from "./error.ts";
import { isLoopback, resolveUrl } from "./url.ts";

export interface Expected {
  readonly size: number;
  /** In lower-case hexadecimal. */
  readonly sha256: string;
}

export interface DownloadOptions {
  readonly signal?: AbortSignal | undefined;
  /** With the bytes so far, for each piece that arrives. */
  onProgress?(bytes: number): void;
  /** How long the server may stay silent. 30 seconds unless given. */
  readonly silenceMilliseconds?: number;
}

const maxRedirects = 5;
const bufferBytes = 2 ** 20;

/** Wine's Z: is the root, so one `Melange.ini` serves the game and the command line. */
function pathOf(url: URL): string {
  const path = fileURLToPath(url);
  return process.platform === "win32" ? path : path.replace(/^\/z:/i, "");
}

let trust: SecureContext | undefined;

/** Node's authorities and the system's, among which is that of any antivirus that looks into HTTPS. */
function trusted(): SecureContext {
  const { createSecureContext, getCACertificates } = process.getBuiltinModule("node:tls");
  trust ??= createSecureContext({ ca: [...getCACertificates("default"), ...getCACertificates("system")] });
  return trust;
}

/** Not `fetch`, which cannot connect under Wine. */
function get(url: URL, { signal, silenceMilliseconds = 30_000 }: DownloadOptions): Promise<IncomingMessage> {
  const client = isLoopback(url) ? process.getBuiltinModule("node:http") : process.getBuiltinModule("node:https");
  const headers = { "User-Agent": `Melange/${version}` };
  const secure = !isLoopback(url) && { secureContext: trusted() };
  const options = { headers, signal, agent: false, timeout: silenceMilliseconds, ...secure };
  return new Promise((resolve, reject) => {
    let response: IncomingMessage | undefined;
    const request = client.get(url, options, (arrived) => {
      response = arrived;
      resolve(arrived);
    });
    request.on("error", reject).on("timeout", () => {
      (response ?? request).destroy(new TransferError("network", `${url.host} stopped answering`));
    });
  });
}

async function open(first: URL, options: DownloadOptions): Promise<Readable> {
  if (first.protocol === "file:") {
    return createReadStream(pathOf(first), { signal: options.signal, highWaterMark: bufferBytes });
  }
  let url = first;
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    const response = await get(url, options);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return response;
    response.destroy();
    if (![301, 302, 303, 307, 308].includes(statusCode) || !headers.location) {
      throw new TransferError("network", `${url.host} answered with error ${statusCode}`);
    }
    const next = resolveUrl(URL.parse(headers.location, url.href)?.href ?? "", url.href);
    if (!next) throw new TransferError("network", `${url.host} redirected to an address that is not https`);
    url = new URL(next);
  }
  throw new TransferError("network", `${first.host} redirected more than ${maxRedirects} times`);
}

async function* pieces(address: string, maxBytes: number, options: DownloadOptions): AsyncGenerator<Buffer> {
  const allowed = resolveUrl(address);
  if (!allowed) throw new TransferError("network", "its address is not https");
  const url = new URL(allowed);
  let bytes = 0;
  try {
    for await (const piece of await open(url, options)) {
      bytes += piece.length;
      if (bytes > maxBytes) throw new TransferError("size", `it is longer than ${maxBytes} bytes`);
      options.onProgress?.(bytes);
      yield piece;
    }
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof TransferError) throw error;
    const what = !url.host
      ? "the file cannot be read"
      : bytes > 0
        ? `the connection to ${url.host} was cut`
        : `${url.host} cannot be reached`;
    throw new TransferError("network", `${what} (${errorCode(error) ?? describeError(error)})`);
  }
}

/** Something small, within 30 seconds. The request holds nothing but our user agent. Throws a `TransferError`. */
export async function fetchBytes(url: string, maxBytes: number, options: DownloadOptions = {}): Promise<Buffer> {
  const late = AbortSignal.timeout(30_000);
  const signal = options.signal ? AbortSignal.any([options.signal, late]) : late;
  try {
    const all: Buffer[] = [];
    for await (const piece of pieces(url, maxBytes, { ...options, signal })) all.push(piece);
    return Buffer.concat(all);
  } catch (error) {
    throw late.aborted ? new TransferError("network", "it took more than 30 seconds") : error;
  }
}

/**
 * Saves a file of exactly this size and hash as `path`, or leaves nothing there. Throws a `TransferError`, the signal's
 * reason, or the system's error if it cannot be written.
 */
export async function download(
  url: string,
  path: string,
  expected: Expected,
  options: DownloadOptions = {},
): Promise<void> {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  const file = createWriteStream(path, { highWaterMark: bufferBytes });
  const closed = new Promise<void>((resolve) => file.once("close", resolve));
  async function* hashed(): AsyncGenerator<Buffer> {
    for await (const piece of pieces(url, expected.size, options)) {
      hash.update(piece);
      yield piece;
    }
  }
  try {
    await process.getBuiltinModule("node:stream/promises").pipeline(hashed, file);
    if (file.bytesWritten < expected.size) {
      throw new TransferError("size", `only ${file.bytesWritten} of its ${expected.size} bytes arrived`);
    }
    if (hash.digest("hex") !== expected.sha256) throw new TransferError("hash", "its SHA-256 is not the listed one");
    await closed;
  } catch (error) {
    file.destroy();
    await closed;
    removeIfPossible(path);
    throw error;
  }
}
