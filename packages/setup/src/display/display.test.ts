import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { installed, makeGame, read, setupOf } from "../testing/folders.ts";
import { readDisplay } from "./display.ts";
import { readSwitches, withoutExclusive, withSize } from "./local-cfg.ts";

const size = { w: 1920, h: 1080 };

test.each([
  ["/W:800 /H:600 /REFRESH:59 /CONFIG:user.cfg\r\n", "/W:1920 /H:1080 /REFRESH:59 /CONFIG:user.cfg\r\n"],
  ["\xef\xbb\xbf/w 800\t/WIN /HQ\n\n", "\xef\xbb\xbf/w 1920\t/WIN /HQ /H 1080\n\n"],
  ["/W:big /H /NAME:\xe9\xa0/W:3", "/W:1920 /H:1080 /NAME:\xe9\xa0/W:3"],
  ["/W: 800\r/H:1 /H:2", "/W: 1920\r/H:1080 /H:1080"],
  ["", "/W:1920 /H:1080"],
])("the size goes into %j and the rest stays", (before, after) => expect(withSize(before, size)).toBe(after));

test("any file reads back the size it was given, and keeps its other words", async () => {
  const others = ["/FS", "/WIN", "/SSAA:1", "/WIDE:2", "word", "\xe9"];
  const word = fc.constantFrom(...others, "/W:1", "/h 22", "/W", "/H:", "/w:x");
  const parts = fc.array(fc.tuple(word, fc.constantFrom(" ", "\t", "\r\n", "\n", "  ")));
  const othersIn = (text: string) => text.split(/\s+/).filter((each) => others.includes(each));
  await fc.assert(
    fc.property(parts, (pairs) => {
      const text = pairs.flat().join("");
      const edited = withoutExclusive(withSize(text, size));
      expect(readSwitches(edited)).toMatchObject(size);
      expect(othersIn(edited)).toEqual(othersIn(text).filter((each) => each !== "/FS"));
    }),
    { seed: 9 },
  );
});

test("fullscreen replaces the stock launcher's, also where Default.cfg asks for that", async () => {
  const game = await installed({ "local.cfg": "/FS /SSAA:1\r\n", "Default.cfg": "/W:1024 /H:768 /FS" });
  const monitor = {
    size: { w: 1600, h: 900 },
    modes: [
      { w: 1280, h: 720 },
      { w: 320, h: 200 },
    ],
  };
  expect(readDisplay(game, monitor)).toMatchObject({
    source: "default",
    windowed: { w: 1024, h: 768 },
    exclusive: true,
  });
  expect(readDisplay(game, monitor).modes.map(({ w }) => w)).toEqual([1600, 1366, 1280]);
  expect(setupOf(game).setDisplay({ fullscreen: true })).toBe(true);
  expect(read(game, "local.cfg")).toBe("/SSAA:1 /WIN\r\n");
  expect(readDisplay(game, monitor)).toMatchObject({ fullscreen: true, exclusive: false });
});

test("a refusal leaves local.cfg alone", () => {
  const game = makeGame();
  expect(() => setupOf(game).setDisplay({ fullscreen: true, width: 1280, height: 720 })).toThrow("needs Melange");
  expect(read(game, "local.cfg")).toBe("/W:800 /H:600\r\n");
  const wide = Buffer.from("\ufeff/W:800", "utf16le");
  const other = makeGame({ "local.cfg": wide });
  expect(() => setupOf(other).setDisplay({ width: 1280, height: 720 })).toThrow("UTF-16");
  expect(readFileSync(join(other, "local.cfg"))).toEqual(wide);
});
