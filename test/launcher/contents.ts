import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { version } from "@melange/core";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../tools/build/paths.ts";
import { extract } from "./pc.ts";
import { fingerprint, type Release } from "./release.ts";

const ofWindows =
  /^(kernel32|user32|gdi32|advapi32|shell32|shlwapi|ole32|oleaut32|msvcrt|ntdll|ws2_32|winmm|crypt32|dbghelp|iphlpapi|psapi|userenv|version|opengl32|bcrypt)\.dll$/i;

export function contents(release: Release) {
  let folder: string;
  let files: Record<string, string>;
  const read = (path: string) => readFileSync(join(folder, path));

  beforeAll(() => {
    folder = join(release.scratch, "Melange ünzipped");
    extract(release.zip, folder);
    files = fingerprint(folder);
  });

  test("holds the programs, the notes and every mod, and is what its two lists say", () => {
    const expected = [
      ...["melange.asi", "dinput8.dll", "Melange.exe", "Melange.ini", "INSTALL.txt", "tools/xomtool.exe"],
      ...["node.dll", "melange-worker.exe", "main.cjs", "web/index.html"].map((name) => `Melange/bin/${name}`),
      ...["Melange.txt", "Node.js.txt", "THIRD-PARTY-NOTICES.md"].map((name) => `Melange/licenses/${name}`),
    ];
    expect(Object.keys(files)).toEqual(expect.arrayContaining(expected));
    for (const mod of readdirSync(join(root, "mods"), { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
      expect(JSON.parse(read(`Mods/${mod.name}/spice.json`).toString()).defaultEnabled).toBe(false);
    }
    const { "Melange/release.json": _, ...others } = files;
    const listed = JSON.parse(read("Melange/release.json").toString()).files;
    expect(Object.fromEntries(listed.map(({ path, sha256 }) => [path, sha256]))).toEqual(others);
    const zip = readFileSync(release.zip);
    expect(JSON.parse(readFileSync(release.manifest, "utf8"))).toEqual({
      version,
      zip: basename(release.zip),
      sha256: hash("sha256", zip),
      size: zip.length,
    });
  });

  test("needs no DLL that Windows lacks", () => {
    const programs = Object.keys(files).filter((path) => /\.(exe|dll|asi|node)$/.test(path));
    const headers = execFileSync("i686-w64-mingw32-objdump", ["-p", ...programs], { cwd: folder, maxBuffer: 2 ** 30 });
    const imported = new Set(Array.from(headers.toString().matchAll(/DLL Name: (.+)/g), ([, name]) => name));
    expect([...imported].filter((name) => !ofWindows.test(name))).toEqual(["node.dll"]);
  });

  test("has a Melange.exe with an icon, its version and a manifest", () => {
    const exe = read("Melange.exe");
    expect(exe.toString("utf16le")).toMatch(new RegExp(`ProductVersion\0+${version}\0`));
    expect([exe.includes('level="asInvoker"'), exe.includes("\x89PNG", "latin1")]).toEqual([true, true]);
  });

  test("says to extract the zip when Melange.exe is started inside it", async () => {
    const temporary = join(release.pc.user, "Temp", "Temp1_melange.zip");
    mkdirSync(temporary, { recursive: true });
    copyFileSync(join(folder, "Melange.exe"), join(temporary, "Melange.exe"));
    const program = release.pc.start(join(temporary, "Melange.exe"), ["--serve"]);
    expect([await program.exited, program.output()]).toEqual([1, expect.stringContaining('choose "Extract All"')]);
  });

  test("has an xomtool.exe that takes paths with spaces and any letter", async () => {
    copyFileSync(join(root, "dist/stand-in/Data/Tweak/LOCAL.XOM"), join(folder, "tools", "größe 1.xom"));
    const program = release.pc.start(join(folder, "tools", "xomtool.exe"), [
      "unpack",
      "größe 1.xom",
      "-o",
      "größe 1.json",
    ]);
    expect(await program.exited, program.output()).toBe(0);
    expect(JSON.parse(read("tools/größe 1.json").toString())).toHaveProperty("objects");
  });
}
