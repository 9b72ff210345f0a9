import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { capturesRoute, gameMutexName } from "../portable.ts";
import { scratchOasis } from "../scratch.test-support.ts";
import { rawGet, rawRequest, tryAccessTable } from "../testing/index.ts";

const session = "2026-10-20_11-30-03_pid7";
const files = {
  "app/index.html": "<p>the app</p>",
  "app/assets/main.js": "let text;".repeat(100),
  "secret.txt": "SECRET",
  "secret.mcap": "SECRET",
  "captures/one é.mcap": "0123456789",
  "captures/empty.mcap": "",
  "captures/notes.txt": "SECRET",
  "captures/deeper/two.mcap": "SECRET",
  "mod/main.lua": "SECRET",
  "mod/web/page.html": "the panel",
  "mod/web/img/a b.svg": "<svg/>",
  "mod/website/other.txt": "SECRET",
  [`Documents/Melange/logs/${session}/events.jsonl`]: "new\n",
  [`Documents/Melange/logs/${session}/events.10.jsonl`]: "older\n",
  [`Documents/Melange/logs/${session}/events.9.jsonl`]: "oldest\n",
  [`Documents/Melange/logs/${session}/notes.txt`]: "SECRET",
  "Documents/Melange/logs/private/events.jsonl": "SECRET",
  "Melange/logs/2026-10-21_08-00-00_pid9/events.jsonl": "by the game\n",
};

async function site() {
  const oasis = await scratchOasis(files);
  oasis.site.addRoute(capturesRoute(() => join(oasis.folder, "captures")));
  oasis.site.addPanel({ id: "demo", title: "Demo", folder: join(oasis.folder, "mod", "web"), entry: "page.html" });
  return oasis;
}

test("each row of the access table", async () => {
  const { got, wanted } = await tryAccessTable((await site()).link);
  expect(got).toEqual(wanted);
});

test("the link is swapped for a cookie that is another secret", async () => {
  const { link, server } = await site();
  const { port, searchParams } = new URL(link);
  const { headers } = await rawGet(link, "/");
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?k=[\w-]{22}$/);
  expect(server.maskedUrl).toBe(`${link.slice(0, -18)}...`);
  expect(headers.location).toBe("/");
  expect(headers["set-cookie"]).toMatch(new RegExp(`^oasis_s_${port}=[\\w-]{22}; HttpOnly; SameSite=Strict; Path=/$`));
  expect(headers["set-cookie"]).not.toContain(searchParams.get("k"));
  const page = await fetch(new URL("/", link), { headers: { cookie: headers["set-cookie"].split(";")[0] } });
  expect(await page.text()).toBe("<p>the app</p>");
});

test("every answer has the guard headers, and a panel its own policy", async () => {
  const { link } = await site();
  const forbidden = await rawRequest(link, ["GET / HTTP/1.1"]);
  const others = await Promise.all(["/", "/index.html", "/missing", "/\x01"].map((path) => rawGet(link, path)));
  for (const { headers } of [forbidden, ...others]) {
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
    expect(headers["content-security-policy"]).toMatch(/^default-src 'self'; .*frame-ancestors 'none'/);
    expect(Object.keys(headers).join()).not.toContain("access-control");
  }
  expect([String(forbidden.body), forbidden.headers.connection]).toEqual(["Forbidden\n", "close"]);
  const panel = await fetch(new URL("/ext/demo/", link));
  expect(await panel.text()).toBe("the panel");
  expect(Object.fromEntries(panel.headers)).toMatchObject({
    "content-security-policy": "sandbox allow-scripts; default-src 'self'; connect-src 'none'",
    "cache-control": "no-store",
  });
  expect((await rawGet(link, "/ext/demo/IMG/a%20b.svg")).headers["content-type"]).toBe("image/svg+xml");
});

test("after ten failures each further one waits, and one warning is logged", async () => {
  const { link, log, server } = await site();
  const fail = () => rawRequest(link, ["GET / HTTP/1.1"]);
  await Promise.all(Array.from({ length: 10 }, fail));
  const start = performance.now();
  const late = fail();
  expect((await rawGet(link, "/index.html")).status).toBe(200);
  expect((await late).status).toBe(403);
  expect(performance.now() - start).toBeGreaterThan(950);
  expect([log.find("refused").length, server.traffic.authFailures]).toEqual([1, 11]);
});

test("the app is cached by tag and compressed, and files come in ranges", async () => {
  const { link } = await site();
  const packed = await rawGet(link, "/app/assets/main.js", "Accept-Encoding: br, gzip");
  expect(String(gunzipSync(packed.body))).toBe(files["app/assets/main.js"]);
  expect(packed.headers).toMatchObject({
    "cache-control": "no-cache",
    "content-type": "text/javascript; charset=utf-8",
  });
  expect((await rawGet(link, "/app/assets/main.js", "Accept-Encoding: gzip;q=0")).body).toHaveLength(900);
  expect((await rawGet(link, "/app/assets/main.js", `If-None-Match: ${packed.headers.etag}`)).status).toBe(304);

  const part = async (range) => {
    const { status, headers, body } = await rawGet(link, "/captures/one%20%C3%A9.mcap", `Range: ${range}`);
    return [status, headers["content-range"], String(body)];
  };
  expect(await part("bytes=2-4")).toEqual([206, "bytes 2-4/10", "234"]);
  expect(await part("bytes=-3")).toEqual([206, "bytes 7-9/10", "789"]);
  expect(await part("bytes=10-")).toEqual([416, "bytes */10", ""]);
  expect(await part("bytes=x")).toEqual([200, undefined, "0123456789"]);
  expect((await rawGet(link, "/captures/empty.mcap")).status).toBe(200);
});

test("a large file arrives whole, and one that is abandoned is closed", async () => {
  const { link, folder } = await site();
  const content = randomBytes(20_000_001);
  const path = join(folder, "captures", "large.mcap");
  writeFileSync(path, content);
  const url = new URL(`/captures/large.mcap${new URL(link).search}`, link);
  expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(content)).toBe(true);
  if (process.platform !== "linux") return;
  const isOpen = () =>
    readdirSync("/proc/self/fd").some(
      (fd) => existsSync(`/proc/self/fd/${fd}`) && readlinkSync(`/proc/self/fd/${fd}`) === path,
    );
  const request = get(url);
  await once(request, "response");
  expect(isOpen()).toBe(true);
  request.destroy();
  await vi.waitFor(() => expect(isOpen()).toBe(false), 10_000);
});

test("a connection is used again for the next request", async () => {
  const { link } = await site();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const fetchPanel = () =>
    new Promise((resolve, reject) => {
      const request = get(new URL("/ext/demo/", link), { agent }, (response) =>
        response.resume().on("end", () => resolve([response.statusCode, request.socket?.localPort])),
      ).on("error", reject);
    });
  const answers = await Promise.all(Array.from({ length: 50 }, fetchPanel));
  agent.destroy();
  expect(new Set(answers.map(String)).size).toBe(1);
  expect(answers[0][0]).toBe(200);
});

test("past logs are listed newest first, and served", async () => {
  const { link, connect } = await site();
  expect(await (await connect()).call("log.sessions")).toEqual([
    { id: "2026-10-21_08-00-00_pid9", files: ["events.jsonl"], bytes: 12, current: false },
    { id: session, files: ["events.9.jsonl", "events.10.jsonl", "events.jsonl"], bytes: 17, current: false },
  ]);
  expect(String((await rawGet(link, `/logs/${session}/events.9.jsonl`)).body)).toBe("oldest\n");
  expect(String((await rawGet(link, "/logs/2026-10-21_08-00-00_pid9/events.jsonl")).body)).toBe("by the game\n");
});

const prefixes = ["/app/", "/ext/demo/", "/ext/", "/captures/", "/logs/", `/logs/${session}/`];

test("no route leaves its folder, or serves what is not its own", async () => {
  const { link, folder } = await site();
  symlinkSync(join(folder, "secret.txt"), join(folder, "mod", "web", "link.txt"));
  symlinkSync(join(folder, "mod", "website"), join(folder, "mod", "web", "linked"));
  const paths = [
    ...[
      "../secret.txt",
      "..\\secret.txt",
      "%2e%2e/secret.txt",
      "%2e%2e%2fsecret.txt",
      "..%5csecret.mcap",
      "../main.lua",
    ],
    ...["%252e%252e/secret.txt", "..%20/secret.txt", ".../secret.txt", "%c0%ae%c0%ae/secret.txt", "%", "%00", "img"],
    ...[encodeURI(join(folder, "secret.txt")), "C:/secret.txt", "C:secret.txt", "page.html::$DATA", "page.html."],
    ...["page.html%20", "NUL", "con.mcap", "link.txt", "linked/other.txt", "notes.txt", "deeper/two.mcap"],
    "private/events.jsonl",
  ];
  for (const prefix of prefixes) {
    const statuses = await Promise.all(paths.map(async (path) => [path, (await rawGet(link, prefix + path)).status]));
    expect([prefix, statuses.filter(([, status]) => status !== 404)]).toEqual([prefix, []]);
  }
  const pieces = [
    "..",
    ".",
    "/",
    "/",
    "\\",
    "%2e",
    "%2f",
    "%5c",
    "%20",
    "secret.txt",
    "secret.mcap",
    "main.lua",
    "img",
  ];
  const path = fc.tuple(fc.constantFrom(...prefixes), fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }));
  await fc.assert(
    fc.asyncProperty(path, async (parts) => !(await rawGet(link, parts.join(""))).body.includes("SECRET")),
    { seed: 6, numRuns: 300 },
  );
});

test("a taken port is passed over, and a taken range is explained", async () => {
  const Port = Number(new URL((await site()).link).port);
  await expect(scratchOasis({}, { Port })).rejects.toThrow(`cannot listen on port ${Port} (EADDRINUSE). Set another`);
  const { link } = await scratchOasis({}, { Port, PortRange: 50 });
  expect(Number(new URL(link).port)).toBeGreaterThan(Port);
});

test("the game's mutex is named by FNV-1a, in any case", () => {
  expect(gameMutexName("FooBar")).toBe("Local\\Melange-bf9cf968");
});
