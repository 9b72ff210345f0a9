import { connect } from "node:net";

export interface RawResponse {
  readonly status: number;
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer;
}

function parse(received: Buffer): RawResponse | undefined {
  const end = received.indexOf("\r\n\r\n");
  if (end < 0) return undefined;
  const [first = "", ...lines] = received.toString("latin1", 0, end).split("\r\n");
  const pairs = lines.map((line) => /^([^:]*): ?(.*)$/.exec(line) ?? []);
  const headers = Object.fromEntries(pairs.map(([, name = "", value = ""]) => [name.toLowerCase(), value]));
  return { status: Number(first.split(" ")[1]), headers, body: received.subarray(end + 4) };
}

/** Sends these lines as they are to the server of a launch link, with none of a URL parser's tidying. */
export function rawRequest(link: string, lines: readonly string[], body = ""): Promise<RawResponse> {
  return new Promise((resolve, reject) => {
    const socket = connect(Number(new URL(link).port), "127.0.0.1");
    let received = Buffer.alloc(0);
    socket.on("data", (chunk) => {
      received = Buffer.concat([received, chunk]);
      const response = parse(received);
      const length = lines[0]?.startsWith("HEAD") ? 0 : Number(response?.headers["content-length"] ?? 0);
      if (!response || response.body.length < length) return;
      resolve(response);
      socket.destroy();
    });
    socket.on("error", reject).on("close", () => reject(new Error("The connection closed with no answer.")));
    socket.write(`${lines.join("\r\n")}\r\n\r\n${body}`, "latin1");
  });
}

/** A `GET` with the right `Host`, and the link's token. */
export function rawGet(link: string, path: string, ...headers: string[]): Promise<RawResponse> {
  const { host, search } = new URL(link);
  return rawRequest(link, [`GET ${path}${search} HTTP/1.1`, `Host: ${host}`, ...headers]);
}
