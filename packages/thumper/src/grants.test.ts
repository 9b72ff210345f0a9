import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Install, mod } from "./scratch.test-support.ts";

const unsafe = { permissions: { unsafe: true }, authors: ["Jo", "Al"] };
const typescript = { ...unsafe, entry: { client: "main.ts" } };
const scripts = { "Mods/raw/main.ts": "", "Mods/raw/lib/deep/util.js": "1" };
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

function writtenByTheOriginal(salt: string) {
  const facts = `salt=${salt};unsafe=1;filesystem=none;authors=Jo,Al;entryClient=${sha256('print("raw runs")')}`;
  const raw = { granted: true, grantHash: sha256(facts), author: "Jo", at: "2026-10-20T09:30:00Z" };
  return {
    "Mods/thumper-state.json": JSON.stringify({ deepDesert: { raw } }),
    "Melange.ini": `[Thumper]\nGrantSalt=${salt}`,
  };
}

test("a grant of the original Melange counts, but not one without a salt or from another install", () => {
  const standing = (...files: Record<string, string>[]) =>
    new Install(mod("raw", unsafe), ...files).start().get("raw").standing;
  expect(standing(writtenByTheOriginal("abc"))).toBe("granted");
  expect(standing(writtenByTheOriginal(""))).toBe("changed");
  expect(standing(writtenByTheOriginal("abc"), { "Melange.ini": "[Thumper]\nGrantSalt=x" })).toBe("changed");
});

test.each([
  ["a Lua mod's script", unsafe, { "Mods/raw/main.lua": "-- new" }, "changed"],
  ["its authors", unsafe, mod("raw", { ...unsafe, authors: ["Eve"] }), "changed"],
  [
    "its file access",
    unsafe,
    mod("raw", { ...unsafe, permissions: { unsafe: true, filesystem: "own-folder" } }),
    "changed",
  ],
  ["its other files", unsafe, { "Mods/raw/other.lua": "" }, "granted"],
  ["an imported script", typescript, { "Mods/raw/lib/deep/util.js": "2" }, "changed"],
  ["a new script", typescript, { "Mods/raw/more.ts": "" }, "changed"],
  [
    "which script is the entry",
    typescript,
    mod("raw", { ...unsafe, entry: { client: "lib/deep/util.js" } }),
    "changed",
  ],
  ["a picture", typescript, { "Mods/raw/icon.png": "" }, "granted"],
])("after a change to %s", (_, manifest, change, standing) => {
  const install = new Install(mod("raw", manifest), scripts);
  expect(install.start().answer("raw", true).state).toBe("enabled");
  install.write(change);
  expect(install.start().get("raw")).toMatchObject({ standing, active: true });
});

test("a refusal is remembered until the mod is switched on again", () => {
  const install = new Install(mod("raw", unsafe));
  install.start().answer("raw", false);
  expect(install.log.find("deep_desert")).toEqual(["deep_desert_declined"]);
  const thumper = install.start();
  expect(thumper.setEnabled("raw", true)).toMatchObject({ standing: "refused", state: "pending-consent" });
  thumper.setEnabled("raw", false);
  expect(thumper.setEnabled("raw", true).standing).toBe("unasked");
});

test("AutoGrantDeepDesert leaves no grant behind, and yields to a revocation", () => {
  const install = new Install(mod("raw", unsafe), { "Melange.ini": "[Thumper]\nAutoGrantDeepDesert=1" });
  const thumper = install.start();
  expect(thumper.get("raw").deepDesert.granted).toBe(true);
  expect(JSON.parse(install.read("Mods/thumper-state.json")).deepDesert).toEqual({});
  expect(thumper.answer("raw", false).deepDesert.granted).toBe(false);
});
