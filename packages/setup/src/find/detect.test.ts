import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { prefixOfGame, vdfEntries } from "@melange/engine/install";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { exe, makeGame, scratch, write } from "../testing/folders.ts";
import { checkGame, gameBelow } from "./check.ts";
import { detectGames } from "./detect.ts";
import { parseRegistry } from "./registry.ts";

afterEach(() => vi.unstubAllEnvs());
const inLibrary = "steamapps/common/WormsXHD";

test.skipIf(process.platform !== "linux")("on Linux each copy is found once, with its prefix", () => {
  const [listed, old] = [
    scratch({ "SteamApps/common/Moved/wormsmayhem.exe": exe }),
    scratch({ [`${inLibrary}/WormsMayhem.exe`]: "" }),
  ];
  write(listed, { "SteamApps/appmanifest_70600.acf": '"AppState"\n{\n\t"installdir"\t\t"Moved"\n}' });
  const media = scratch({ [`deck/Card/${inLibrary}/WormsMayhem.exe`]: exe });
  const flatpak = ".var/app/com.valvesoftware.Steam/.local/share/Steam";
  const home = scratch({
    ".local/share/Steam/steamapps/libraryfolders.vdf": `\ufeff"libraryfolders" {\r\n"0" { "path" "${listed}" "apps" { "70600" "1" } }\r\n"1" { "path" "/unplugged" } }`,
    ".local/share/Steam/steamapps/compatdata/70600/pfx/user.reg": "",
    ".steam/registry.vdf": "",
    [`${flatpak}/config/libraryfolders.vdf`]: `"LibraryFolders" { "ContentStatsID" "-1" "1" "${old}" }`,
    [`${flatpak}/${inLibrary}/WormsMayhem.exe`]: exe,
    "Games/Heroic/Worms Ultimate Mayhem/WormsMayhem.exe": exe,
    "Games/Heroic/Worms Ultimate Mayhem/goggame-1.info": "",
  });
  symlinkSync(join(home, ".local/share/Steam"), join(home, ".steam/steam"));
  vi.stubEnv("HOME", home);
  const card = join(media, "deck/Card", inLibrary);
  const found = detectGames({ saved: join(home, "gone"), mounts: [media] });
  expect(found.map(({ path, source, check }) => [path, source, check.verdict, check.store])).toEqual([
    [join(home, "gone"), "saved", "notFound", "unknown"],
    [join(listed, "SteamApps/common/Moved"), "steam", "ok", "steam"],
    [join(home, flatpak, inLibrary), "steam", "ok", "steam"],
    [join(old, inLibrary), "steam", "unreadable", "steam"],
    [card, "steam", "ok", "steam"],
    [join(home, "Games/Heroic/Worms Ultimate Mayhem"), "gog", "ok", "gog"],
  ]);
  expect(prefixOfGame(card)).toBe(join(home, ".steam/steam/steamapps/compatdata/70600/pfx"));
});

test("a folder is taken as people give it, and one above the game's leads to it", () => {
  const game = makeGame();
  expect(checkGame(` "${join(game, "wormsmayhem.EXE")}" `)).toMatchObject({ path: game, verdict: "ok" });
  const steam = scratch({ [`${inLibrary}/WormsMayhem.exe`]: "" });
  expect(gameBelow(steam)).toBe(join(steam, inLibrary));
  expect(checkGame(steam)).toMatchObject({ verdict: "noExe", error: expect.stringContaining(join(steam, inLibrary)) });
});

test("the registry's export gives its paths", () => {
  const text =
    '\ufeffWindows Registry Editor\r\n\r\n[HKEY\\Games\\1]\r\n"PATH"="D:\\\\Spél [x]\\\\Worms"\r\n"n"=dword:01\r\n';
  expect(parseRegistry(text)[1]).toEqual(new Map([["path", "D:\\Spél [x]\\Worms"]]));
});

test("a VDF value reads back whatever it holds, and a file cut anywhere gives no wrong one", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", '"', "\\", "/", "{", "}", " ", "[", "$") });
  await fc.assert(
    fc.property(text, fc.nat(80), (value, cut) => {
      const file = `// note\n"Top" { Key "${value.replace(/["\\]/g, "\\$&")}" [$WIN32] }`;
      const whole = [{ keys: ["top", "key"], value }];
      expect([...vdfEntries(file)]).toEqual(whole);
      expect([[], whole]).toContainEqual([...vdfEntries(file.slice(0, cut))]);
    }),
    { seed: 9 },
  );
});
