import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { SafeZip, TransferError } from "@melange/core/transfer";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Install, setUp } from "../scratch.test-support.ts";
import { entriesOf, rawZip } from "../testing/index.ts";
import { pluginLimits } from "./plugin-zip.ts";

const entry = (name, more = {}) => ({ moreEntries: [{ name, content: "x", ...more }] });
const unix = (mode) => ({ madeOn: 3, attributes: mode * 0x10000 });
const many = Array.from({ length: 1999 }, (_, index) => ({ name: `demo/${index}` }));

const ofAnyZip = [
  ["more than 2000 entries", { moreEntries: many }],
  ["larger than 32 MB", entry("demo/big", { size: 2 ** 25 + 1 })],
  ["method 12", entry("demo/a", { method: 12 })],
  ["is encrypted", entry("demo/a", { flags: 1 })],
  ["encryption is not supported", entry("demo/a", { flags: 0x40 })],
  ["there twice", entry("demo/MAIN.lua")],
  ["there twice", entry("demo/main.lua/inside")],
  ["there twice", { moreEntries: [{ name: "demo/Art/a" }, { name: "demo/art/b" }] }],
  ["folder with content", entry("demo/a/")],
  ["a link or a special file", entry("demo/a", unix(0o120777))],
  ["a link or a special file", entry("demo/a", unix(0o060644))],
  ["a link or a special file", entry("demo/a", { attributes: 0x400 })],
  ["both a file and a folder", entry("demo/a", unix(0o040755))],
  ["over 180 bytes", entry(`demo/${"a".repeat(176)}`)],
  ["more than 8 levels", entry("demo/2/3/4/5/6/7/8/9")],
  ["backslash", entry("demo\\a")],
  ["colon", entry("demo/a:stream")],
  ["absolute", entry("/demo/a")],
  ["leads out", entry("demo/../a")],
  ["empty name", entry("demo//a")],
  ["character other than", entry("demo/ä")],
  ["does not allow", entry("demo/a\nb")],
  ["hidden", entry("demo/.git/config")],
  ["ends in a dot or a space", entry("demo/a.")],
  ["ends in a dot or a space", entry("demo/a /b")],
  ["Windows device", entry("demo/Nul.txt")],
  ["Windows device", entry("demo/com1/a")],
  ["Melange's own files", entry("demo/a/Storage.json")],
  ["Melange's own files", entry("demo/melange.ini")],
  ["user folder", entry("demo/USER/a")],
  ["script for Windows", entry("demo/a.DLL")],
  ["script for Windows", entry("demo/a.ps1")],
  ['"demo/a.png" is a program', entry("demo/a.png", { content: "MZ..." })],
  ['"demo/a.png" is a program', entry("demo/a.png", { content: "\x7fELF..." })],
  ["not of the size", entry("demo/a", { content: "x".repeat(5000), size: 10 })],
  ["not of the size", entry("demo/a", { size: 10 })],
  ["not of the size", entry("demo/a", { method: 0, size: 10 })],
  ["is damaged", entry("demo/a", { crc: 1 })],
  ["outside the plugin's folder", entry("other/a")],
  ["not in a folder", entry("spice.json")],
  ['"name" must be', { manifest: { name: 5 }, plugin: { name: "demo" } }],
  ['has the id "other"', { manifest: { id: "other" } }],
  ["needs Melange >=9", { manifest: { melange: { range: ">=9" } }, release: { melange: "" } }],
  ['script "gone.lua"', { manifest: { entry: { client: "gone.lua" } } }],
];
const againstTheList = [
  ["unpacks to more than 20 bytes", { release: { unpackedSize: 20 } }],
  ["version is 2.0.0, where the list says 1.0.0", { manifest: { version: "2.0.0" } }],
  ["unsafe is true", { manifest: { permissions: { unsafe: true } }, release: { permissions: {} } }],
  [
    "filesystem is own-folder",
    { manifest: { permissions: { filesystem: "own-folder" } }, release: { permissions: {} } },
  ],
  ["kind is content", { manifest: { kind: "content" }, release: { kind: "client-only" } }],
  ["kind is content", { manifest: { permissions: { unsafe: true } }, release: { kind: "client-only" } }],
];

async function expectRefusal(install, start, reason) {
  const before = install.files();
  const extract = vi.spyOn(SafeZip.prototype, "extract");
  const job = await start();
  expect(job).toMatchObject({ phase: "error", message: expect.stringContaining(reason) });
  expect(extract).not.toHaveBeenCalled();
  expect(install.files()).toEqual(before);
  extract.mockRestore();
}

test.each([...ofAnyZip, ...againstTheList])(
  "a download is refused before anything is unpacked: %s",
  async (reason, flaw) => {
    const { install, store } = await setUp({ id: "demo", ...flaw });
    await expectRefusal(install, () => store.install("demo"), reason);
  },
);

test("a local zip gets the same checks", async () => {
  const install = new Install();
  const store = await install.start("refused");
  const zips = ofAnyZip.map(([reason, flaw]) => [reason, rawZip(entriesOf({ id: "demo", ...flaw }))]);
  zips.push(
    ["cannot be read as a zip", "<html>"],
    ["it is empty", rawZip([])],
    ["has no", rawZip([{ name: "demo/a" }])],
  );
  for (const [reason, zip] of zips) {
    install.write({ "demo.zip": zip });
    await expectRefusal(install, () => store.installFile(install.path("demo.zip")), reason);
  }
});

test("entries at the limits pass, as do folders, Unix modes and stored files", async () => {
  const moreEntries = [
    { name: "demo/", ...unix(0o040755) },
    { name: `demo/${"a".repeat(175)}`, content: "M", method: 0, ...unix(0o100644) },
    { name: "demo/2/3/4/5/6/user/my file.exe.txt" },
    { name: "demo/console.lua" },
  ];
  const { install, store } = await setUp({ id: "demo", moreEntries });
  expect((await store.install("demo")).phase).toBe("done");
  expect(install.read(`Mods/demo/${"a".repeat(175)}`)).toBe("M");
});

test("too large a zip, or too full a disk, is refused before the download", async () => {
  const { install, server, store } = await setUp({ id: "demo" }, { id: "big", release: { size: 65 * 2 ** 20 } });
  await expectRefusal(install, () => store.install("big"), "Raise MaxDownloadMB");
  const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: 512, bsize: 2 ** 20 });
  syncBuiltinESMExports();
  await expectRefusal(install, () => store.install("demo"), "the disk has 512.0 MB free");
  statfs.mockRestore();
  syncBuiltinESMExports();
  expect(server.requests.map(({ path }) => path)).toEqual(["/index.json"]);
});

test("a zip with any byte changed gives the same contents or a refusal", async () => {
  const install = new Install();
  const content = "some text ".repeat(20);
  const whole = rawZip([
    { name: "a", content },
    { name: "b/c", content, method: 0 },
  ]);
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (offset, byte) => {
    install.write({ "a.zip": Buffer.from(whole).fill(byte, offset, offset + 1) });
    try {
      using zip = await SafeZip.open(install.path("a.zip"), pluginLimits);
      for (const each of zip.entries) expect(String(await zip.read(each))).toBe(content);
    } catch (error) {
      expect(error).toBeInstanceOf(TransferError);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
