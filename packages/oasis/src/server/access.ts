import type { IncomingMessage } from "node:http";

const maxHeaders = 64;

export interface Secrets {
  /** In the launch link. */
  readonly token: string;
  /** In the cookie. */
  readonly session: string;
}

/** `signIn` is the launch link, which is answered with the cookie. A number is the status of a refusal. */
export type Verdict = "allowed" | "signIn" | 400 | 403 | 405 | 431;

export function newSecrets(): Secrets {
  const secret = (): string => process.getBuiltinModule("node:crypto").randomBytes(16).toString("base64url");
  return { token: secret(), session: secret() };
}

function isSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && process.getBuiltinModule("node:crypto").timingSafeEqual(a, b);
}

export const pathOf = ({ url = "" }: IncomingMessage): string => url.split("?", 1)[0] ?? "";

/** Cookies ignore the port, so each server names its own. */
export const cookieName = (port: number): string => `oasis_s_${port}`;

/** Node's parser has already refused folded headers, and more than 16 KB of them. */
function checkForm({ method, url = "", headers, rawHeaders }: IncomingMessage): Verdict | undefined {
  if (rawHeaders.length > 2 * maxHeaders) return 431;
  const hosts = rawHeaders.filter((text, index) => index % 2 === 0 && text.toLowerCase() === "host");
  if (hosts.length > 1 || "transfer-encoding" in headers || !/^\/[!-~]*$/.test(url)) return 400;
  if (method !== "GET" && method !== "HEAD") return 405;
  return Number(headers["content-length"] ?? 0) === 0 ? undefined : 400;
}

function hasCookie({ headers }: IncomingMessage, port: number, session: string): boolean {
  const start = `${cookieName(port)}=`;
  const cookies = headers.cookie?.split(";").map((cookie) => cookie.trim()) ?? [];
  return cookies.some((cookie) => cookie.startsWith(start) && isSecret(cookie.slice(start.length), session));
}

/** The access table of docs/oasis.md, row by row. */
export function checkAccess(request: IncomingMessage, port: number, { token, session }: Secrets): Verdict {
  const malformed = checkForm(request);
  if (malformed) return malformed;

  const { host = "", origin } = request.headers;
  const hosts = [`127.0.0.1:${port}`, `localhost:${port}`];
  if (!hosts.includes(host.toLowerCase())) return 403;

  const path = pathOf(request);
  if (path.startsWith("/ext/") || path === "/app/ext.js") return "allowed";

  const key = new URLSearchParams(request.url?.slice(path.length)).get("k");
  if (!(key ? isSecret(key, token) : hasCookie(request, port, session))) return 403;
  if (key && path === "/") return "signIn";
  if (path !== "/ws") return "allowed";

  const isOurs = origin === undefined ? key : hosts.some((ours) => origin.toLowerCase() === `http://${ours}`);
  return isOurs ? "allowed" : 403;
}
