import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { memoryLog } from "@melange/core";
import { expect, onTestFinished, test } from "vitest";
import { Content } from "./content.ts";
import { ContentIdentity } from "./identity.ts";
import { digestMod } from "./mod-files.ts";

const clean = { "sim/main.lua": "a = 1\nb = 2\n", "assets/loose/m.tga": "\r\npixels" };

function setUp(files: Record<string, string>) {
  const dir = mkdtempSync(join(tmpdir(), "melange Игры #"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  const places = [...new Set(Object.keys(files).map((name) => join(dir, name.split("/")[0])))];
  const content = new Content();
  const identity = new ContentIdentity({
    ...{ content, log: memoryLog().category("lobby"), mods: () => [{ id: "m", version: "1.0.0", dir, places }] },
    digestInWorker: async (mods) => mods.map(digestMod),
  });
  return { dir, content, identity };
}

const hashOf = (files: Record<string, string>) => setUp(files).identity.current.hash;

test("a BOM, CRLF, letter case and the system's own files do not change the hash", () => {
  const saved = { "Sim/Main.LUA": "\uFEFFa = 1\r\nb = 2\r\n", "assets/loose/M.tga": "\r\npixels" };
  expect(hashOf({ ...saved, "assets/Thumbs.db": "x", "assets/level.csh": "x" })).toBe(hashOf(clean));
});

test("a changed script, a changed binary, a new file and a feature's line each do", () => {
  const { content, identity } = setUp(clean);
  content.setPart("sim", { lines: ["InstrPerCall=1000"] });
  const changes = [{}, { "sim/main.lua": "a = 2" }, { "assets/loose/m.tga": "\npixels" }, { "assets/new": "" }];
  expect(new Set([identity.current.hash, ...changes.map((change) => hashOf({ ...clean, ...change }))]).size).toBe(5);
});

test("an edit is seen at the next refresh, and a mod that cannot be read matches nobody's", async () => {
  const { dir, identity } = setUp(clean);
  const before = identity.current.hash;
  writeFileSync(join(dir, "sim/main.lua"), "a = 2");
  await identity.refresh();
  expect(identity.current.hash).not.toBe(before);
  const broken = [setUp(clean), setUp(clean)];
  for (const each of broken) rmSync(join(each.dir, "sim"), { recursive: true });
  expect(broken[0].identity.current.hash).not.toBe(broken[1].identity.current.hash);
});
