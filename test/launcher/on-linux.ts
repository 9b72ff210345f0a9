import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { extract, put, putGame } from "./pc.ts";
import { fingerprint, type Release } from "./release.ts";

export function onLinux(release: Release) {
  test("install, store, doctor, logs and uninstall find the game and do their work", async () => {
    const home = join(release.scratch, "home", "a deck");
    const steam = join(home, ".local/share/Steam/steamapps");
    const game = join(steam, "common/WormsXHD");
    putGame(game, release.ini);
    mkdirSync(join(steam, "compatdata/70600/pfx/drive_c/users/steamuser/Documents"), { recursive: true });
    put(join(steam, "compatdata/70600/pfx/user.reg"), "WINE REGISTRY Version 2\n");
    const before = fingerprint(game);
    // As an archive tool that drops permissions would.
    extract(release.linuxZip, home);
    const bin = join(home, "bin");
    mkdirSync(bin);
    for (const tool of ["readlink", "dirname", "basename", "chmod"]) {
      symlinkSync(execFileSync("which", [tool], { encoding: "utf8" }).trim(), join(bin, tool));
    }

    const options = { cwd: join(home, basename(release.linuxZip, ".zip")), env: { HOME: home, PATH: bin } };
    async function run(...args: string[]) {
      const { stdout, stderr, code = 0 } = await promisify(execFile)("/bin/sh", args, options).catch((error) => error);
      return `${code}: ${stdout}${stderr}`;
    }

    expect(await run("melange", "install")).toMatch(/^0: .*is installed.*WINEDLLOVERRIDES="dinput8=n,b" %command%/s);
    expect(existsSync(join(game, "Melange/bin/node.dll"))).toBe(true);
    expect(await run("melange", "store", "install", "beacon")).toMatch(/^0: /);
    expect(existsSync(join(game, "Mods/beacon/main.lua"))).toBe(true);
    expect(await run("melange", "doctor")).toMatch(/^[01]: .*stand-in.*are in place.*WINEDLLOVERRIDES/s);
    expect(await run("melange", "logs", "--out", join(home, "logs.zip"))).toMatch(/^0: .*logs\.zip/);
    expect(await run("xomtool", "inspect", join(game, "Data/Tweak/LOCAL.XOM"))).toMatch(/^0: ./);
    expect(await run("melange", "uninstall")).toMatch(/^0: .*is uninstalled/s);
    expect(fingerprint(game)).toMatchObject({ ...before, "Melange.ini": expect.any(String) });
    expect(existsSync(join(game, "melange.asi"))).toBe(false);
  });
}
