import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CommandError } from "@melange/core";
import { Harness } from "@melange/sandbox/testing";
import { openThumper, writeManifest } from "@melange/thumper/testing";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { formatProfile, parseProfile } from "./profile.ts";
import { Profiles } from "./profiles.ts";

const sized = { settings: [{ key: "size", type: "int", default: 10, min: 1, max: 99 }] };
const fileOf = (mods: object[], more = {}) => JSON.stringify({ melangeProfile: 1, name: "Friend's", mods, ...more });

function setUp() {
  const host = new Harness();
  onTestFinished(() => host[Symbol.dispose]());
  writeManifest(host, "hud", sized);
  writeManifest(host, "deep", { permissions: { unsafe: true }, defaultEnabled: false });
  const { thumper } = openThumper(host);
  const { modSettings, ini } = host;
  const folder = join(host.folder, "profiles");
  const store = () => Promise.reject(new CommandError("The Store is switched off."));
  const profiles = new Profiles({ folder, thumper, modSettings, ini, store, log: host.log.category("profiles") });
  const hud = { id: "hud", ...sized } as never;
  const now = () => [thumper.active.map(({ id }) => id).join(" "), modSettings.get(hud, "size")];
  return { host, thumper, profiles, folder, now, setSize: (size) => modSettings.set(hud, "size", size) };
}

test("switching restores mods and settings, and keeps the unsaved set that it replaces", async () => {
  const { thumper, profiles, now, setSize } = setUp();
  setSize(42);
  profiles.save("con: Игры?", false);
  expect(() => profiles.save("CON: игры?", false)).toThrow("already");
  setSize(7);
  thumper.setSwitches(
    new Map([
      ["hud", false],
      ["deep", true],
    ]),
  );
  expect((await profiles.preview({ name: "con: Игры?" })).changes).toEqual([
    "Switch on hud.",
    "Switch off deep.",
    "hud: set size to 42.",
  ]);
  await profiles.switchTo({ name: "con: Игры?" }, false);
  expect(now()).toEqual(["hud", 42]);
  expect(profiles.status.profiles).toMatchObject([
    { name: "Before the last switch", current: false },
    { current: true },
  ]);
  await profiles.switchTo({ name: "Before the last switch" }, false);
  expect(now()[0]).toBe("deep");
});

test("unknown mods and bad values are listed, and nothing changes until that is confirmed", async () => {
  const { profiles, now } = setUp();
  const text = fileOf([
    { id: "HUD", version: "1.0.0", settings: { size: 500, colour: "red" } },
    { id: "deep", version: "2.0.0" },
    { id: "gone", version: "1.0.0" },
  ]);
  expect((await profiles.preview({ text })).problems).toEqual([
    "deep 2.0.0 cannot be had. Yours, 1.0.0, is not from the Store, so it stays.",
    "gone 1.0.0 cannot be had. The Store is switched off.",
    expect.stringMatching(/^hud: 500 is left out, because size must be/),
    expect.stringContaining('"colour" is not among the settings'),
  ]);
  await expect(profiles.switchTo({ text }, false)).rejects.toThrow(/Nothing has changed.*gone 1.0.0/);
  expect([now(), profiles.status.profiles]).toEqual([["hud", 10], []]);
  await profiles.switchTo({ text }, true);
  expect([now(), profiles.status.job]).toMatchObject([["deep hud", 10], { done: true, needsAttention: true }]);
});

test("a profile neither takes nor gives a Deep Desert grant", async () => {
  const [giver, taker] = [setUp(), setUp()];
  giver.thumper.setEnabled("deep", true);
  giver.thumper.answer("deep", true);
  giver.profiles.save("Mine", false);
  const { text } = giver.profiles.export("Mine");
  expect(text).not.toMatch(/grant|deepDesert/i);
  const grants = JSON.parse(readFileSync(join(giver.host.folder, "Mods", "thumper-state.json"), "utf8"));
  await taker.profiles.switchTo({ text: fileOf([{ id: "deep", version: "1.0.0", granted: true }], grants) }, true);
  expect(taker.thumper.get("deep")).toMatchObject({ on: true, deepDesert: { granted: false } });
});

test("an import never replaces a profile of the same name, and a file that is none is named", async () => {
  const { profiles, folder } = setUp();
  profiles.save("Friend's", false);
  for (let time = 0; time < 2; time++) await profiles.switchTo({ text: `\uFEFF${fileOf([])}\r\n` }, false);
  writeFileSync(join(folder, "z.JSON"), fileOf([], { melangeProfile: 2 }));
  expect(profiles.status.profiles.map(({ name, error }) => error || name)).toEqual([
    "Friend's (2)",
    "Friend's",
    expect.stringContaining("a later Melange"),
  ]);
  profiles.remove("z.json");
  expect(readdirSync(folder)).toHaveLength(2);
});

test("a profile survives its text, and other JSON is refused with a reason", async () => {
  const mod = fc.record({
    id: fc.stringMatching(/^[a-z]{1,9}$/),
    version: fc.constant("1.0.0"),
    settings: fc.dictionary(fc.stringMatching(/^[a-f]+$/), fc.oneof(fc.string(), fc.integer())),
  });
  const profile = fc.record({
    melangeProfile: fc.constant(1 as const),
    name: fc.stringMatching(/^\w{1,60}$/),
    mods: fc.uniqueArray(mod, { selector: ({ id }) => id }),
  });
  await fc.assert(
    fc.property(profile, (each) => void expect(parseProfile(formatProfile(each))).toEqual(each)),
    { seed: 3 },
  );
  await fc.assert(
    fc.property(fc.json(), (text) => void expect(() => parseProfile(text)).toThrow("That is not a profile")),
    { seed: 4 },
  );
});
