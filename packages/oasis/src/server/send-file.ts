import { readFile, statSync } from "node:fs";
import { open } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Libraries } from "./context.ts";

export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
}

export interface FileOptions {
  readonly cacheControl: string;
  readonly compress?: boolean;
}

/** The game turns the event loop once a frame, and each chunk takes a turn. */
const chunkBytes = 256 << 10;
const maxCompressedBytes = 2 << 20;
/** range-parser's code for a range that is well formed, but not in the file. */
const unsatisfiable = 2;

export function sendText({ response }: Exchange, status: number, text: string, type = "text/plain"): void {
  const headers = { "Content-Type": `${type}; charset=utf-8`, "Content-Length": Buffer.byteLength(text) };
  response.writeHead(status, { ...headers, "Cache-Control": "no-store" }).end(text);
}

function sendCompressed({ response }: Exchange, path: string): void {
  readFile(path, (failure, content) => {
    if (failure) return void response.destroy();
    const options = { level: 1, chunkSize: chunkBytes };
    process.getBuiltinModule("node:zlib").gzip(content, options, (error, packed) => {
      if (error) response.destroy();
      else response.writeHead(200, { "Content-Encoding": "gzip", "Content-Length": packed.length }).end(packed);
    });
  });
}

/** Through one buffer: a stream's garbage would count against the little that the game has for buffers. */
async function copy(path: string, start: number, end: number, response: ServerResponse): Promise<void> {
  const buffer = Buffer.allocUnsafeSlow(Math.min(chunkBytes, end - start + 1));
  const file = await open(path);
  try {
    for (let at = start; at <= end && !response.destroyed; ) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, end - at + 1), at);
      if (bytesRead === 0) throw new Error("The file has shrunk.");
      at += bytesRead;
      await write(response, buffer.subarray(0, bytesRead), at > end);
    }
  } finally {
    await file.close();
  }
}

/** Resolves once the bytes are free to be overwritten, or the client has gone. */
function write(response: ServerResponse, bytes: Buffer, isLast: boolean): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => resolve(void response.off("close", done));
    response.on("close", done);
    if (response.destroyed) done();
    else if (isLast) response.end(bytes, done);
    else response.write(bytes, done);
  });
}

/** A log may grow meanwhile, so the end is fixed beforehand. */
function sendBytes({ request, response }: Exchange, path: string, start: number, end: number): void {
  response.setHeader("Content-Length", end - start + 1);
  if (request.method === "HEAD" || end < start) response.end();
  else copy(path, start, end, response).catch(() => response.destroy());
}

/** Says whether there is such a file. */
export function sendFile(exchange: Exchange, path: string, options: FileOptions, libraries: Libraries): boolean {
  const { request, response } = exchange;
  const { headers } = request;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  const { size, mtimeMs } = stats;
  const type = libraries.mimeType(path) ?? (path.endsWith(".jsonl") ? "text/plain" : "application/octet-stream");
  const isText = /^text\/|json$|xml$/.test(type);
  const tag = `W/"${size.toString(36)}-${Math.round(mtimeMs).toString(36)}"`;
  response.setHeader("Content-Type", type.startsWith("text/") ? `${type}; charset=utf-8` : type);
  response.setHeader("Cache-Control", options.cacheControl).setHeader("ETag", tag).setHeader("Accept-Ranges", "bytes");
  if (options.compress) response.setHeader("Vary", "Accept-Encoding");

  // A weak tag never satisfies `If-Range`.
  const asked = libraries.parseRange(size, headers["if-range"] ? "" : (headers.range ?? ""));
  const [range, another] = asked.type === "bytes" ? asked.ranges : [];
  const isBeyondEnd = asked.type === "bytes" && !range && asked.code === unsatisfiable;
  const takesGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers["accept-encoding"] ?? "");
  if (headers["if-none-match"]?.includes(tag)) response.writeHead(304).end();
  else if (isBeyondEnd) response.writeHead(416, { "Content-Range": `bytes */${size}`, "Content-Length": 0 }).end();
  else if (range && !another) {
    response.statusCode = 206;
    response.setHeader("Content-Range", `bytes ${range.start}-${range.end}/${size}`);
    sendBytes(exchange, path, range.start, range.end);
  } else if (options.compress && isText && takesGzip && size <= maxCompressedBytes) sendCompressed(exchange, path);
  else sendBytes(exchange, path, 0, size - 1);
  return true;
}
