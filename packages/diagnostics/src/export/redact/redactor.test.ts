import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Redactor } from "./redactor.ts";

const runs = { seed: 1077, numRuns: 300 };
const plain = new Redactor({ users: [], computers: [] });
const hiding = (user: string, computer = "ATTIC-PC") => new Redactor({ users: [user], computers: [computer] });
const latin1 = (redactor: Redactor, bytes: Buffer) => redactor.bytes(bytes).toString("latin1");
const surroundings = fc.constantFrom(
  ...["", " ", "=", "peer:", "(", "[", '"', "\\n", "\\t", "%20", "\\u0022", "recv ", "server "].flatMap((before) =>
    ["", " ", ",", ")", "]", '"', "\\n", ". "].map((after) => [before, after]),
  ),
);

test("every spelling of a SteamID gets one alias, which the next export does not share", () => {
  const forms = ["76561197960287930", "0x01100001000056ba", "1100001000056BA", "STEAM_0:0:11101", "[U:1:22202]"];
  const aliases = new Set(forms.map((form) => plain.text(form)));
  expect([...aliases]).toEqual([expect.stringMatching(/^steam-[\da-f]{8}$/)]);
  expect(plain.text("Steam\\userdata\\22202\\70600")).toBe(`Steam\\userdata\\${[...aliases][0]}\\70600`);
  expect(aliases).not.toContain(hiding("someone").text(forms[0]!));
  expect(aliases).not.toContain(plain.text("76561197960287931"));
});

test("any player's, lobby's or server's id is hidden wherever it stands", async () => {
  const kinds = fc.constantFrom(0x01100001n, 0x01860000n);
  await fc.assert(
    fc.property(kinds, fc.bigInt(0n, 2n ** 32n - 1n), surroundings, (kind, account, [before, after]) => {
      const id = (kind << 32n) | account;
      for (const form of [`${id}`, id.toString(16), `0x0${id.toString(16)}`]) {
        expect(plain.text(before + form + after)).toBe(before + plain.text(`${id}`) + after);
      }
    }),
    runs,
  );
  expect(plain.text("server 90071996842377216")).toMatch(/^server steam-/);
});

test("JSON stays JSON when it held an id as a number", () => {
  const json = '{"a":76561197960287930,"b":[1, 76561197960287930],"c":"id: 76561197960287930, \\"x\\"","d":0.5}';
  const alias = plain.text("76561197960287930");
  expect(JSON.parse(plain.text(json, "json"))).toEqual({ a: alias, b: [1, alias], c: `id: ${alias}, "x"`, d: 0.5 });
});

test("any IPv4 or IPv6 address is hidden wherever it stands", async () => {
  const host = fc.ipV4().filter((address) => !/^0\.|\.0\.0\.0$/.test(address));
  const address = fc.oneof(
    host,
    fc.ipV6().filter((found) => /\d/.test(found) && !found.includes(".")),
    host.map((found) => `::ffff:${found}`),
  );
  await fc.assert(
    fc.property(address, surroundings, (found, [before, after]) => {
      const hidden = plain.text(before + found + after);
      expect(hidden.replace(/(::ffff:)?ip-[\da-f]{8}/, "")).toBe(before + after);
    }),
    { ...runs, numRuns: 2000 },
  );
});

test("each of several lines is redacted, and none is lost", () => {
  const lines = ["10.1.2.3", "plain", "", "a 76561197960287930 10.1.2.4", "fe80::1\r", "plain", "10.1.2.5"];
  expect(plain.text(lines.join("\n")).replace(/-\w{8}/g, "")).toBe("ip\nplain\n\na steam ip\nip\r\nplain\nip");
});

test("ports stay, and an address has one alias however it is written", () => {
  const [four, six] = [plain.text("192.168.1.20"), plain.text("2001:db8::7")];
  expect(plain.text("192.168.001.020:27015 [2001:0DB8:0:0:0:0:0:7]:80")).toBe(`${four}:27015 [${six}]:80`);
  expect(plain.text("fe80::1%eth0 driver 10.1.2.3:99")).toMatch(/^ip-\w+%eth0 driver ip-\w+:99$/);
});

test.each([
  "Melange 0.9.1 on Node 22.23.2, V8 12.4.254.21-node.33",
  "steam_api.dll 01.10.01.46, version 1.2.3.4, v2.0.1.7, FileVersion: 3.1.0.13, cg.dll (3.1.0.13)",
  '{"version":"1.4.2.9"} {\\"driverVersion\\": \\"23.20.15.17\\"} 1.0.0.0',
  "Windows 10.0.19045.3570, driver 31.0.101.4502, OpenGL 4.6.0 NVIDIA 551.23, 4.6.0 Context 23.10.2.230",
  "2027-01-02T19:25:22.623+01:00 12:30:45 NetService::Update Face::Add std::bad_alloc",
  "041c8c6eb3b9f4fbaf367748f713ccb8f7bef68d13e825472c88c1ecf711ab7d 0x6910e4 0.30000000000000004 1367508505000000000",
])("%s survives", (text) => {
  expect(hiding("Zebulon").text(text)).toBe(text);
});

test("names go in any case, and the computer's is not mistaken for the user's", () => {
  const text = "C:\\Users\\JOHN\\x on John-PC by john; \\njohn";
  expect(hiding("John", "JOHN-PC").text(text)).toBe(
    "C:\\Users\\%USERNAME%\\x on %COMPUTERNAME% by %USERNAME%; \\n%USERNAME%",
  );
});

test("a short name spares the words that hold it, and a long one does not", () => {
  expect(hiding("Max").text("MaxFileMB climax max_1 Max2")).toBe("MaxFileMB climax %USERNAME%_1 %USERNAME%2");
  expect(hiding("Ed").text("3ed4 \\u00ed Ed")).toBe("3ed4 \\u00ed %USERNAME%");
  expect(hiding("86138").text('{"seq":86138}')).toBe('{"seq":86138}');
  expect(hiding("Zebulon").text("TeamZebulons")).toBe("Team%USERNAME%s");
  expect(hiding("1").text("C:\\Users\\1\\a has 1.1")).toBe("C:\\Users\\%USERNAME%\\a has 1.1");
});

test.each([
  ["Jörg Müller", "4af67267204dfc6c6c6572", "Jörg Müller"],
  ["Šimon", "8a696d6f6e", "Šimon"],
  ["Łukasz", "a3756b61737a", "£ukasz"],
  ["Иван", "c8e2e0ed", "Èâàí"],
  ["山田", "8e529363", "ŽR“c"],
])("%s is hidden in each encoding that a log may use", (name, ansi, misread) => {
  const redactor = hiding(name);
  const escaped = name.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const texts = [name, name.toUpperCase(), name.normalize("NFD"), escaped, encodeURI(name), misread];
  for (const bytes of [...texts.map((text) => Buffer.from(text)), Buffer.from(ansi, "hex")]) {
    expect(latin1(redactor, Buffer.concat([Buffer.from("by "), bytes, Buffer.from(".")]))).toBe("by %USERNAME%.");
  }
});

test("any name is hidden, whatever signs it has, and JSON stays JSON", async () => {
  const name = fc.stringMatching(/^Q[a-zA-Zà-öА-я0-9 .'()$+^&{}-]{4,16}z$/);
  await fc.assert(
    fc.property(name, (user) => {
      const record = JSON.stringify({ msg: `D:\\Games of ${user}\\x`, data: { inner: JSON.stringify({ user }) } });
      expect(JSON.parse(hiding(user).text(record, "json"))).toEqual({
        msg: "D:\\Games of %USERNAME%\\x",
        data: { inner: '{"user":"%USERNAME%"}' },
      });
    }),
    { ...runs, numRuns: 100 },
  );
});

test.each([
  ["C:\\Users\\JRGMLL~1\\AppData", "C:\\Users\\%USERNAME%\\AppData"],
  ['"C:\\\\Users\\\\Ann \\u00c5s\\\\x"', '"C:\\\\Users\\\\%USERNAME%\\\\x"'],
  ["file:///C:/Users/Ann%20Lee/x Z:\\home\\ann\\y", "file:///C:/Users/%USERNAME%/x Z:\\home\\%USERNAME%\\y"],
  ["in C:\\Users\\ann today", "in C:\\Users\\%USERNAME% today"],
  ["C:\\Users\\Public\\x XOM0-OLDBOX.log", "C:\\Users\\Public\\x XOM0-%COMPUTERNAME%.log"],
])("%s gives away a name that we were not told", (text, hidden) => {
  expect(plain.text(text)).toBe(hidden);
  expect(hiding("Computer", "User").text(hidden)).toBe(hidden);
});

test("a profile folder at the end of a path takes nothing after it", () => {
  expect(hiding("annika").text("C:\\Users\\annika is 1/2 full")).toBe("C:\\Users\\%USERNAME% is 1/2 full");
});

test("secrets go from settings, and with no identity names stay but addresses do not", () => {
  expect(plain.text("GrantSalt=abc\r\nApiKey = x\r\nToken=\r\nToggleKey=GRAVE", "ini")).toBe(
    "GrantSalt=%SECRET%\r\nApiKey = %SECRET%\r\nToken=\r\nToggleKey=GRAVE",
  );
  expect(new Redactor(undefined).text("C:\\Users\\ann\\ 10.0.0.7")).toMatch(/^C:\\Users\\ann\\ ip-\w{8}$/);
});

test("bytes that hold nothing personal pass unchanged", async () => {
  const redactor = hiding("Zebulon");
  await fc.assert(
    fc.property(fc.uint8Array({ maxLength: 400, size: "max" }), (bytes) => {
      expect(redactor.bytes(Buffer.from(bytes))).toEqual(Buffer.from(bytes));
    }),
    runs,
  );
});

test.each(["1.", "a:", "1:", "::1", "7", "/home/", '\\"', "XOM1", "XOM1-", " ", "salt"])(
  "a megabyte of %s is got through",
  (piece) => {
    const text = ` 76561197960287930 :: 1.2.3.4 ${piece.repeat(2 ** 20 / piece.length)}`;
    for (const kind of ["json", "ini"] as const) expect(plain.text(text, kind)).not.toContain("76561197960287930");
  },
);
