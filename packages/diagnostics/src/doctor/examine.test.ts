import { join } from "node:path";
import { build1077, busFunctions, fileCheckJump } from "@melange/engine/bindings";
import { findInstall, parseProgram, prefixOfGame } from "@melange/engine/install";
import { memoryOfBuffer, parsePattern } from "@melange/native/layout";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { type Files, folderOf } from "../install/install.test-support.ts";
import { compareBindings } from "./compare.ts";
import { examine } from "./examine.ts";
import { formatReport } from "./format.ts";
import { runLiveChecks } from "./live.ts";

const { post } = busFunctions;

/** A program of one section, which lies at `address`. */
function program({ magic = 0x10b, timestamp = 1e9, address = 0x401000, content = Buffer.alloc(16) } = {}) {
  const headers = Buffer.alloc(0x200);
  headers.write("MZ");
  const words = { 60: 0x40, 64: 0x4550, 68: 0x1_014c, 72: timestamp, 84: 0xe0, 88: magic, 116: 0x400000, 148: 0x200 };
  const section = {
    144: address - 0x3ff000,
    320: content.length,
    324: address - 0x400000,
    328: content.length,
    332: 512,
  };
  for (const [at, word] of Object.entries({ ...words, ...section })) headers.writeUInt32LE(word, Number(at));
  return Buffer.concat([headers, content]);
}

const game = "steamapps/common/WormsXHD";
const prefix = "steamapps/compatdata/70600/pfx";

function examined(files: Files, inLibrary: Files = {}) {
  const inGame = Object.entries({ "WormsMayhem.exe": program(), ...files }).map(([name, file]) => [
    `${game}/${name}`,
    file,
  ]);
  const folder = join(folderOf({ [`${prefix}/user.reg`]: "", ...inLibrary, ...Object.fromEntries(inGame) }), game);
  const report = examine({ install: findInstall(folder, undefined), winePrefix: prefixOfGame(folder) });
  const about = (subject: string) => {
    const { level, text } = report.findings.find((finding) => finding.subject === subject)!;
    return `${level}: ${text}`;
  };
  return { report, about, text: formatReport(report) };
}

beforeEach(() => {
  vi.stubEnv("WINEDLLOVERRIDES", "");
  vi.stubEnv("HOME", folderOf({}));
});

test.each([
  [program({ magic: 0x20b }), /is a 64-bit program\. Melange needs the game's own 32-bit exe/],
  [program().subarray(0, 0x204), /is damaged or cut short/],
  ["#!/bin/sh", /is not a Windows program/],
  ["", /is empty/],
  [program(), /is another build than Steam\/GOG #1077.*the date 2001-09-09.*Verify/],
  [program({ timestamp: build1077.timestamp }), /is build Steam\/GOG #1077, but has been changed/],
])("exe %# is explained", (exe, explanation) => {
  const { report, about } = examined({ "WormsMayhem.exe": exe });
  expect(about("Game")).toMatch(explanation);
  expect(report.healthy).toBe(false);
});

test("a binding is read from the section that holds it, and a difference shows the bytes", () => {
  const content = Buffer.from(parsePattern(post.startsWith));
  const check = () => {
    const { image } = parseProgram(program({ address: post.address, content }));
    return compareBindings(image).find(({ name }) => name === "post");
  };
  expect(check()).toEqual({ feature: "EventBus", name: "post", verdict: "confirmed" });
  content[1] = 0xcc;
  expect(check()).toMatchObject({ verdict: "different", detail: expect.stringContaining("0x6910e4 found 55 cc ec") });
});

test("WUMPatch's change to a byte that we only read is no difference", () => {
  const { image } = parseProgram(program({ address: fileCheckJump.address, content: Buffer.of(0xeb, 0) }));
  expect(compareBindings(image).find(({ name }) => name === "fileCheckJump")?.verdict).toBe("confirmed");
});

test("no damage to an exe's headers makes the doctor throw", async () => {
  const damage = fc.array(fc.tuple(fc.integer({ min: 2, max: 340 }), fc.integer({ min: 0, max: 255 })), {
    minLength: 1,
  });
  await fc.assert(
    fc.property(damage, (changes) => {
      const exe = program();
      for (const [at, byte] of changes) exe[at] = byte;
      const parsed = parseProgram(exe);
      if ("unusable" in parsed) expect(parsed.unusable).toMatch(/64-bit|not a|damaged/);
      else expect(compareBindings(parsed.image).map(({ verdict }) => verdict)).not.toContain("confirmed");
    }),
    { seed: 1077, numRuns: 300 },
  );
});

test("live checks wait for what the game has not made, and name a pointer that leads nowhere", () => {
  const memory = memoryOfBuffer(0x400000, new ArrayBuffer(0x5b2000));
  const renderSize = () => runLiveChecks(memory).find(({ name }) => name === "renderSize");
  expect(renderSize()?.verdict).toBe("not checkable");
  memory.setU32(0x9795a4, 0x7000_0000);
  expect(renderSize()).toMatchObject({ verdict: "different", detail: expect.stringContaining("points nowhere") });
  memory.setU32(0x9795a4, 0x500000);
  expect(renderSize()).toMatchObject({ verdict: "different", detail: "0x0" });
  expect(runLiveChecks(memory).find(({ name }) => name === "messageVtables")?.verdict).toBe("different");
});

test.each([
  [{}, /^problem: dinput8.dll is missing/],
  [{ "dinput8.dll": program() }, /^problem: dinput8.dll is not an ASI loader/],
  [{ "dinput8.dll": program({ magic: 0x20b }) }, /^problem: dinput8.dll is a 64-bit program/],
  [{ "DINPUT8.DLL": program({ content: Buffer.from("Ultimate ASI Loader", "utf16le") }) }, /^ok: .* Ultimate ASI/],
  [{ "dsound.dll": program({ content: Buffer.from("*.asi") }) }, /^ok: dsound.dll is an ASI loader/],
])("loader %# is told apart", (files, expected) => {
  expect(examined(files).about("Loader")).toMatch(expected);
});

test("a missing or cut file of Melange's is named, wherever Melange lives", () => {
  const files = { "scripts/melange.asi": program(), "scripts/Melange/bin/checksums.txt": "ab 3 x\\node.dll\nend\n" };
  expect(examined({}).about("Melange")).toContain("melange.asi is missing");
  expect(examined(files).about("Melange")).toContain("x\\node.dll is missing");
  expect(examined({ ...files, "scripts/Melange/bin/x/node.dll": "ab" }).about("Melange")).toContain("is damaged");
  expect(examined({ ...files, "scripts/Melange/bin/x/node.dll": "abc" }).about("Melange")).toMatch(/^ok/);
});

test("WUMPatch is reported, with the setting that clashes", () => {
  const withInterval = (value: number) =>
    examined({ "plugins/WUM.Patch.asi": "", "plugins/WUM.Patch.ini": `[Main]\r\nFrameInterval = ${value}\r\n` });
  expect(withInterval(0).about("WUMPatch")).toMatch(/^note: .*FrameInterval=0.*set it to 16 in WUM.Patch.ini/);
  expect(withInterval(16).about("WUMPatch")).not.toContain("FrameInterval");
});

const registry = (key: string, order: string) => ({
  [`${prefix}/user.reg`]: `WINE REGISTRY\n\n[Software\\\\Wine\\\\${key}] 1\n#time=1\n"*dinput8"="${order}"\n`,
});
const launchOptions = (app: number, value: string) => ({
  "userdata/7/config/localconfig.vdf": `"apps" { "${app}" { "cloud" { "a" "b" } "LaunchOptions" "${value} %command%" } }`,
});

test.skipIf(process.platform === "win32").each([
  [{}, /^problem: .*WINEDLLOVERRIDES="dinput8=n,b" %command%/],
  [registry("DllOverrides", "native,builtin"), /^ok: .*registry/],
  [registry("AppDefaults\\\\WormsMayhem.exe\\\\DllOverrides", "native"), /^ok/],
  [registry("AppDefaults\\\\Other.exe\\\\DllOverrides", "native"), /^problem/],
  [registry("DllOverrides", "builtin,native"), /^problem/],
  [launchOptions(70600, 'WINEDLLOVERRIDES=\\"dxgi=b;d3d9,dinput8.dll=n,b\\"'), /^ok: .*launch options/],
  [launchOptions(70600, "WINEDLLOVERRIDES=dinput8=b"), /^problem/],
  [launchOptions(440, "WINEDLLOVERRIDES=dinput8=n,b"), /^problem/],
])("Wine override %# is judged", (files, expected) => {
  expect(examined({}, files).about("Wine")).toMatch(expected);
});

const running = "d t INFO [runtime] Melange 0.1.0 is running on Node 22.\n";
const closed = `${running}d t INFO [runtime] The game is closing with code 0.\n`;
const [noon, evening] = [new Date("2026-10-20T12:00Z"), new Date("2026-10-20T19:00Z")];

test.each([
  [{}, /^note: The game has not been started/],
  [{ "XOM0-PC.log": "" }, /^problem: Melange was not reached/],
  [{ "XOM0-PC.log": ["", evening], "Melange/Melange.log": [closed, noon] }, /^problem: .*not reached.*19:00 UTC/],
  [{ "XOM0-PC.log": ["", noon], "Melange/Melange.log": [closed, noon] }, /^ok: .*until the game closed/],
  [{ "Melange/Melange.log": `${running}${"line\n".repeat(2e5)}==== CRASH: x\n` }, /^note: .*The game crashed/],
  [{ "Melange/Melange.log": "" }, /^problem: .*never got going/],
])("last start %# is told", (files, expected) => {
  expect(examined(files).about("Last start")).toMatch(expected);
});

test("what is quoted from the install holds no path or name", () => {
  vi.stubEnv("USER", "zebulon");
  const refusal = "d t ERROR [loader] Melange is off because D:\\Quux's games\\Melange\\bin\\node.dll is missing.\n";
  const { text } = examined({ "Melange/Melange.log": refusal, "zebulon-hack.asi": "", "XOM0-ATTIC.log": "" });
  expect(text).toContain("Melange is off because Melange\\bin\\node.dll is missing.");
  expect(text).not.toMatch(/zebulon|quux|attic|melange-test/i);
});
