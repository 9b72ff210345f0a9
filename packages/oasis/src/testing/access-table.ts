import { rawGet, rawRequest } from "./raw-http.ts";

/** Makes a request for each case of the access table. Gives each case's status, and the one that it should have. */
export async function tryAccessTable(link: string): Promise<Record<"got" | "wanted", Record<string, number>>> {
  const { port, search: k } = new URL(link);
  const host = `Host: 127.0.0.1:${port}`;
  const cookie = `Cookie: other=1; ${(await rawGet(link, "/")).headers["set-cookie"]?.split(";")[0]}`;
  const wrong = "A".repeat(22);
  const get = (target: string, ...headers: string[]): string[] => [`GET ${target} HTTP/1.1`, ...headers];
  const socket = (target: string, ...headers: string[]): string[] => [
    ...get(target, host, ...headers),
    ...["Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13", `Sec-WebSocket-Key: ${wrong}==`],
  ];
  const many = (count: number): string[] => Array.from({ length: count }, (_, index) => `X-${index}: 1`);
  const cases: Record<string, [status: number, lines: string[], body?: string]> = {
    "1: POST": [405, ["POST / HTTP/1.1", host, cookie]],
    "1: HEAD": [200, ["HEAD /app/ext.js HTTP/1.1", host]],
    "1: a body": [400, get("/", host, cookie, "Content-Length: 2"), "hi"],
    "1: Transfer-Encoding": [400, get("/", host, cookie, "Transfer-Encoding: chunked"), "0\r\n\r\n"],
    "1: a folded header": [400, get("/", host, cookie, "X: a", " b")],
    "1: a second Host": [400, get("/", host, host, cookie)],
    "1: a control byte": [400, get("/\x01", host, cookie)],
    "1: a byte that is not ASCII": [400, get("/\xe9", host, cookie)],
    "1: 64 headers": [200, get("/app/ext.js", host, ...many(63))],
    "1: 65 headers": [431, get("/app/ext.js", host, ...many(64))],
    "1: 16 KB of headers": [431, get("/app/ext.js", host, `X: ${"x".repeat(16_400)}`)],
    "2: localhost in any case": [303, get(`/${k}`, `Host: LocalHost:${port}`)],
    "2: another name": [403, get(`/${k}`, `Host: rebound.invalid:${port}`)],
    "2: another port": [403, get("/app/ext.js", "Host: 127.0.0.1:1")],
    "2: no Host": [403, get(`/${k}`)],
    "3: ext.js": [200, get("/app/ext.js", host)],
    "3: /ext/": [404, get("/ext/nobody/", host)],
    "4: a wrong token and a good cookie": [403, get(`/?k=${wrong}`, host, cookie)],
    "4: the token on /": [303, get(`/${k}`, host)],
    "4: the token elsewhere": [404, get(`/nothing${k}`, host)],
    "4: an empty token and a good cookie": [404, get("/nothing?k=", host, cookie)],
    "5: no cookie": [403, get("/", host)],
    "5: a wrong cookie": [403, get("/", host, `Cookie: oasis_s_${port}=${wrong}`)],
    "5: the token as the cookie": [403, get("/", host, `Cookie: oasis_s_${port}=${k.slice(3)}`)],
    "6: the cookie and our origin": [101, socket("/ws", cookie, `Origin: http://127.0.0.1:${port}`)],
    "6: the cookie and localhost": [101, socket("/ws", cookie, `Origin: http://localhost:${port}`)],
    "6: the token and no origin": [101, socket(`/ws${k}`)],
    "6: the cookie and no origin": [403, socket("/ws", cookie)],
    "6: the token and another origin": [403, socket(`/ws${k}`, "Origin: http://127.0.0.1:1")],
    "6: a panel's origin": [403, socket("/ws", cookie, "Origin: null")],
    "6: our origin and nothing else": [403, socket("/ws", `Origin: http://127.0.0.1:${port}`)],
    "/ws without an upgrade": [400, get(`/ws${k}`, host)],
    "an upgrade elsewhere": [400, socket("/ext/nobody/")],
  };
  const names = Object.keys(cases);
  const responses = await Promise.all(Object.values(cases).map(([, lines, body]) => rawRequest(link, lines, body)));
  return {
    got: Object.fromEntries(names.map((name, index) => [name, responses[index]?.status ?? 0])),
    wanted: Object.fromEntries(Object.entries(cases).map(([name, [status]]) => [name, status])),
  };
}
