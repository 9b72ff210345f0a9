import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import {
  defineSettings,
  memoryLog,
  renderDefaultIni,
  renderSettingsReference,
  SettingError,
  Settings,
  setting,
} from "../index.ts";
import { scratchFolder } from "../scratch.test-support.ts";
import { IniFile } from "./ini-file.ts";

vi.mock("node:fs", { spy: true });
afterEach(() => vi.resetAllMocks());

const demo = defineSettings("Demo", "A demo.", {
  On: setting.bool(false, "A switch."),
  Count: setting.int(5, "A count.", { min: -100, max: 100 }),
  Volume: setting.float(1, "A | volume."),
  Name: setting.text("worm", "A name."),
  Tags: setting.list(["a"], "Tags."),
  Mode: setting.choice("count", ["off", "count"], "A mode."),
});
const defaults = { On: false, Count: 5, Volume: 1, Name: "worm", Tags: ["a"], Mode: "count" };

function open(content, options) {
  const path = join(scratchFolder(), "Melange.ini");
  if (content !== undefined) writeFileSync(path, content);
  const settings = new Settings(path, options);
  const log = memoryLog();
  settings.logTo(log.category("settings"));
  onTestFinished(() => settings.save());
  return { path, settings, warnings: () => log.records.map(({ msg }) => msg) };
}

const encodings = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

test.each([
  ["on = TRUE ; why", { On: true }],
  ["On=on", { On: true }],
  ["On=2", { On: true }],
  ["Count=0x29", { Count: 41 }],
  ["Count=-010", { Count: -8 }],
  ["Count=\nMode=", {}],
  ["Volume=.5", { Volume: 0.5 }],
  ['Name=" a=b " ; c', { Name: " a=b " }],
  ['Name="a;b"', { Name: "a" }],
  ["Name=voilà", { Name: "voilà" }],
  ["Name=\nTags=", { Name: "", Tags: [] }],
  ["Tags= x , y,", { Tags: ["x", "y"] }],
  ["\tMode\t=\tOFF\t", { Mode: "off" }],
  [";Count=1\n#Count=2", {}],
  ["[Other]\nCount=1\n[demo]\nCount=2", { Count: 2 }],
])("reads %j", (lines, expected) => {
  const { settings, warnings } = open(`[ DEMO ] ; comment\n${lines}`);
  expect(settings.read(demo)).toEqual({ ...defaults, ...expected });
  expect(warnings()).toEqual([]);
});

test.each([
  ["On=maybe", /\[Demo\] On to "maybe", but it must be 1 \(on\) or 0/],
  ["Count=101", /from -100 to 100. Using the default, "5"/],
  ["Count=08", /whole number/],
  ["Count=12ms", /whole number/],
  ["Volume=0,5", /point for decimals/],
  ["Volume=1e999", /a number/],
  ["Mode=log", /one of off, count/],
  [`Name=${"x".repeat(32_768)}`, /over 32767 characters/],
  ["Count: 7", /ignored, on line 2/],
  ["Count=5\nCount=6", /more than once/],
])("warns once of bad line %#", (line, warning) => {
  const { settings, warnings } = open(`[Demo]\n${line}`);
  settings.read(demo);
  expect(settings.read(demo)).toEqual(defaults);
  expect(warnings()).toEqual([expect.stringMatching(warning)]);
});

test.each(Object.entries(encodings))("edits %s in place", (_, encode) => {
  const { path, settings } = open(encode("; Игры\r\n[demo]\r\nname = 虫  ; mine\nOdd=1\r\n\r\n; next\r\n[Z]\r\nk=v"));
  expect(settings.set(demo, "Name", "Червь")).toBe(true);
  settings.set(demo, "On", true);
  settings.set("New", "k", "v");
  expect(readFileSync(path)).toEqual(
    encode(
      "; Игры\r\n[demo]\r\nname = Червь  ; mine\nOdd=1\r\n; A switch.\r\nOn=1\r\n\r\n; next\r\n[Z]\r\nk=v\r\n\r\n[New]\r\nk=v\r\n",
    ),
  );
});

test("ANSI bytes are kept, and read in the system's code page or not at all", () => {
  const ansi = (count) => Buffer.from(`[Demo]\nName=\xc8\xe3\xf0\xfb ; \x85\xa0\nCount=${count}\n`, "latin1");
  const known = open(ansi(1), { codePage: () => 1251 });
  known.settings.set(demo, "Count", 2);
  expect(readFileSync(known.path)).toEqual(ansi(2));
  expect(known.settings.read(demo).Name).toBe("Игры");
  const unknown = open(ansi(1));
  expect(unknown.settings.read(demo)).toMatchObject({ Name: "worm", Count: 1 });
  expect(unknown.warnings()).toEqual([expect.stringContaining("save it as UTF-8")]);
});

test("missing keys are added by one write that keeps an edit made meanwhile", async () => {
  const { path, settings } = open("[Demo]\n");
  const other = defineSettings("Other", "", { Key: setting.int(3, "") });
  settings.read(demo);
  settings.read(other);
  writeFileSync(path, "[Demo]\nCount=9\n");
  await vi.waitFor(() => expect(readFileSync(path, "utf8")).toContain("[Other]\nKey=3\n"));
  const next = new Settings(path);
  expect(next.read(demo)).toEqual({ ...defaults, Count: 9 });
  next.save();
  expect(renameSync).toHaveBeenCalledOnce();
});

test.each([
  ["Name", "a;b"],
  ["Name", "a\n[X]"],
  ["Name", "x".repeat(32_768)],
  ["Tags", ["a,b"]],
  ["Count", 1.5],
  ["Count", 101],
  ["Mode", "x"],
])("refuses bad value %# for %s", (key, value) => {
  const { path, settings } = open("[Demo]\n");
  expect(() => settings.set(demo, key, value)).toThrow(SettingError);
  expect(readFileSync(path, "utf8")).toBe("[Demo]\n");
});

test.each([
  ["UTF-16 with no BOM", Buffer.from("[Demo]\nCount=1", "utf16le")],
  ["cut UTF-16", encodings["UTF-16LE"]("[Demo]").subarray(0, -1)],
  ["too large", Buffer.alloc(5 * 2 ** 20, ";")],
])("a file that is %s is named once and left alone", (_, bytes) => {
  const { path, settings, warnings } = open(bytes);
  expect(settings.read(demo)).toEqual(defaults);
  expect(settings.set(demo, "Count", 7)).toBe(false);
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(warnings()).toEqual([expect.stringContaining("could not be read")]);
});

const denied = () => {
  throw new Error("denied");
};

test("a file that was locked at the start keeps its values", () => {
  const { path, settings } = open("[Demo]\nCount=9\n");
  vi.mocked(readFileSync).mockImplementationOnce(denied);
  expect(settings.read(demo).Count).toBe(5);
  expect(settings.save()).toBe(true);
  expect(new Settings(path).read(demo).Count).toBe(9);
});

test("changes that cannot be written hold for the run, are logged once and are saved later", () => {
  const { path, settings, warnings } = open(renderDefaultIni([demo]));
  vi.mocked(writeFileSync).mockImplementationOnce(denied).mockImplementationOnce(denied);
  expect([settings.set(demo, "Count", 7), settings.set(demo, "On", true)]).toEqual([false, false]);
  expect(settings.read(demo)).toEqual({ ...defaults, Count: 7, On: true });
  expect(warnings()).toEqual([expect.stringContaining("could not be saved (denied)")]);
  settings.save();
  expect(new Settings(path).read(demo)).toEqual(settings.read(demo));
});

test("the default file and the reference follow the declarations", () => {
  const ini = renderDefaultIni([demo]);
  expect(ini).toContain("\r\n\r\n; A demo.\r\n[Demo]\r\n; A switch.\r\nOn=0\r\n; A count.\r\nCount=5\r\n");
  expect(open(ini).settings.read(demo)).toEqual(defaults);
  expect(renderSettingsReference([demo])).toContain(
    "| `Volume` | `1` | a number, with a point for decimals | A \\| volume. |",
  );
});

const pieces = [
  "[A]",
  "[b]",
  "[",
  "]",
  "k",
  "K=",
  "other=1",
  "=",
  ";",
  "#",
  " ",
  "\t",
  '"',
  "'",
  "é",
  "虫",
  "\n",
  "\r\n",
  "\r",
];
const anyFile = fc
  .tuple(
    fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }),
    fc.constantFrom(...Object.values(encodings)),
  )
  .map(([parts, encode]) => encode(parts.join("")));

test("any file comes back byte for byte", async () => {
  const anyBytes = fc.uint8Array({ min: 1, max: 253, size: "medium" }).map((bytes) => Buffer.from(bytes));
  await fc.assert(
    fc.property(fc.oneof(anyFile, anyBytes), (bytes) => new IniFile(bytes).toBytes().equals(bytes)),
    { seed: 1, numRuns: 1000 },
  );
});

test("in any file, a value that is set reads back and no other changes", async () => {
  const anyValue = fc.string({ unit: fc.constantFrom(...pieces.filter((piece) => !/[;\r\n]/.test(piece)), "à", "😀") });
  const others = (file) => [file.values("a", "other"), file.values("b", "k"), file.values("a", "k").slice(1)];
  await fc.assert(
    fc.property(anyFile, anyValue, (bytes, value) => {
      const file = new IniFile(bytes);
      file.set("A", "k", value, { section: "s", key: "k=comment" });
      const after = new IniFile(file.toBytes());
      expect(after.values("a", "K")[0]).toBe(value);
      expect(others(after)).toEqual(others(new IniFile(bytes)));
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test("a value set soon is written off this thread, and never over a later one", async () => {
  const { path, settings } = open("[Demo]\nName=old\n");
  const text = () => readFileSync(path, "utf8");
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  vi.mocked(writeFileSync).mockClear();
  settings.setSoon("Demo", "Name", "soon");
  vi.advanceTimersByTime(1000);
  settings.setSoon("Demo", "Count", "1");
  await vi.waitFor(() => expect(text()).toBe("[Demo]\nName=soon\nCount=1\n"), { timeout: 20_000 });
  expect(writeFileSync).not.toHaveBeenCalled();

  settings.setSoon("Demo", "Name", "overtaken");
  vi.advanceTimersByTime(1000);
  settings.set("Demo", "Name", "last");
  await vi.waitFor(() => expect(rmSync).toHaveBeenCalled(), { timeout: 20_000 });
  expect([text(), readdirSync(dirname(path))]).toEqual(["[Demo]\nName=last\nCount=1\n", ["Melange.ini"]]);
});
