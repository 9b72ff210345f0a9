import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Settings } from "@melange/core";
import { thumperSettings } from "@melange/thumper";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { scratchOasis, spice } from "../scratch.test-support.ts";

const original =
  "; mine\r\n[oasis]\r\n  port = 0x2300  ; hex\r\n[Thumper]\r\nGrantSalt=pepper\r\n;grantsalt = pepper\r\n[Odd]\r\nName=Zoë\r\n";
const settings = [{ key: "size", type: "int", default: 3, min: 1, max: 9, label: "Size", help: "How big." }];

async function start(content: string | Uint8Array = original, options = {}) {
  const oasis = await scratchOasis(
    {
      "Melange.ini": content,
      "Mods/demo/spice.json": spice("demo", { settings }),
      "Mods/deep/spice.json": spice("deep", { permissions: { unsafe: true }, entry: { client: "main.lua" } }),
      "Mods/deep/main.lua": "",
    },
    options,
  );
  const client = await oasis.connect();
  const path = join(oasis.folder, "Melange.ini");
  const set = (section, key, value) => client.call("ini.set", { section, key, value });
  return { ...oasis, client, set, path, read: () => readFileSync(path, "utf8") };
}

test("ini.get has what a form needs, for modules and mods, and hides the salt", async () => {
  const { client, read } = await start();
  const ini = await client.call("ini.get");
  const keyOf = (section, key) => ini.keys.find((each) => each.section === section && each.key === key);
  expect(keyOf("Oasis", "Port")).toMatchObject({
    ...{ def: "8765", current: "0x2300", value: "8960", line: 3, declared: true, live: false },
    form: { kind: "int", min: 0, max: 65535 },
  });
  expect(keyOf("Oasis", "Hotkey")).toMatchObject({ current: null, value: "Ctrl+Shift+O", form: { kind: "hotkey" } });
  expect(keyOf("Mod.demo", "size")).toMatchObject({ def: "3", label: "Size", doc: "How big.", form: { max: 9 } });
  expect(keyOf("Odd", "Name")).toMatchObject({ def: null, declared: false, current: "Zoë" });
  expect(keyOf("Thumper", "GrantSalt")).toMatchObject({ current: "********", locked: expect.any(String) });
  expect(ini.sections).toContainEqual({ name: "Mod.demo", doc: "", mod: { id: "demo", name: "demo" } });
  expect(ini.text).toBe(original.replaceAll("pepper", "********"));
  expect(JSON.stringify(ini)).not.toContain("pepper");
  expect(read()).toBe(original);
});

test("ini.set changes one value of the file as it is now, in its encoding", async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const { client, set, path } = await start(utf16(original));
  expect((await client.call("ini.get")).encoding).toBe("utf-16le");
  writeFileSync(path, utf16(`${original}Later=1\r\n`));
  expect(await set("OASIS", "PORT", "9000")).toEqual({ live: false, restart: true, changed: true });
  expect(await set("Oasis", "Port", "9000")).toEqual({ live: false, restart: false, changed: false });
  await set("Odd", "Later", "日本");
  await set("Mod.demo", "size", "7");
  const wanted = `${original.replace("0x2300", "9000")}Later=日本\r\n\r\n[Mod.demo]\r\nsize=7\r\n`;
  expect(readFileSync(path).toString("utf16le")).toBe(`\ufeff${wanted}`);
});

test.each([
  ["Oasis", "Port", "many", "-32602: [Oasis] Port must be a whole number from 0 to 65535."],
  ["Oasis", "Hotkey", "Ctrl+Nothing", "-32602"],
  ["Oasis", "Prot", "1", "-32602: There is no setting"],
  ["Mod.demo", "size", "10", "-32602"],
  ["Odd", "Name", "a;b", "-32602"],
  ["Odd", "Name", " a", "-32602"],
  ["Odd", "Name", "a\r\n[Thumper]\r\nAutoGrantDeepDesert=1", "-32602"],
  ["Mod.x", "a=1\n[Thumper]\nAutoGrantDeepDesert", "1", "-32602"],
  ["Mod.x]\n[Thumper", "AutoGrantDeepDesert", "1", "-32602"],
  ["Thumper ", "AutoGrantDeepDesert", "1", "-32602"],
  ...["1", "true", "0x1", "-1", '"1"'].map((value) => ["thumper", "AUTOGRANTDEEPDESERT", value, "-32000"]),
  ["Thumper", "GrantSalt", "", "-32000"],
  ["Thumper", "ModsDir", "Elsewhere", "-32000"],
  ["Oasis", "WebRoot", ".", "-32000"],
  ["Oasis", "RawInspect", "1", "-32000"],
])("[%j] %j cannot be %j", async (section, key, value, error) => {
  const { set, read } = await start();
  await expect(set(section, key, value)).rejects.toThrow(error);
  expect(read()).toBe(original);
});

test("no spelling of a change grants Deep Desert, but it can be switched off", async () => {
  const { client, set, path } = await start(`${original}[Thumper]\r\nAutoGrantDeepDesert=1\r\n`);
  await set("Thumper", "AutoGrantDeepDesert", "0");
  const pieces = [
    "Thumper",
    "Mod.a",
    "AutoGrantDeepDesert",
    "GrantSalt",
    "1",
    "=",
    "[",
    "]",
    "\n",
    "\r",
    "\ufeff",
    " ",
    "\x85",
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.constantFrom("Thumper", "Mod.a"), text), text, text, async (section, key, value) => {
      await set(section, key, value).catch(() => {});
      const now = new Settings(path, { readOnly: true }).read(thumperSettings);
      return !now.AutoGrantDeepDesert && now.GrantSalt === "pepper";
    }),
    { seed: 6, numRuns: 300 },
  );
  expect(client.welcome.methods.filter((name) => /grant/i.test(name))).toEqual([]);
});

test.skipIf(process.getuid?.() === 0)("a file that cannot be written is reported", async () => {
  const { set, path } = await start();
  chmodSync(path, 0o444);
  await expect(set("Oasis", "Port", "1")).rejects.toThrow("could not be saved");
});

test("with the game closed mods can be switched, and while it runs nothing can", async () => {
  let running = false;
  const { client, set, folder } = await start(original, { isGameRunning: () => running });
  await client.subscribe("mods");
  expect(await client.call("mods.setEnabled", { id: "demo", on: false })).toMatchObject({ state: "disabled" });
  await client.value("mods", (mods) => mods.some(({ on }) => !on));
  writeFileSync(join(folder, "Mods", "demo", "spice.json"), spice("demo", { version: "2.0.0" }));
  running = true;
  expect(await client.call("mods.list")).toContainEqual(expect.objectContaining({ version: "2.0.0", on: false }));
  await expect(client.call("mods.setEnabled", { id: "demo", on: true })).rejects.toThrow("-32003");
  await expect(set("Oasis", "Port", "1")).rejects.toThrow("-32003");
});
