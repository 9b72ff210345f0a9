import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ensureDependencies } from "./dependencies.ts";
import { ensureLuaSource, luaFolderIn } from "./lua-source.ts";
import type { Machine } from "./machine.ts";
import { ensureSystemPackages } from "./system-packages.ts";

const everything = [
  ...["g++-mingw-w64-i686-win32:amd64", "khronos-api:all", "wine:all", "wine32:i386", "wine64:amd64", "xvfb:amd64"],
  ...["libgl1:i386", "libglx-mesa0:i386", "libgl1-mesa-dri:i386", "libxi6:i386", "lua5.4:i386"],
];
const without = (pattern: RegExp) => everything.filter((name) => !pattern.test(name));

interface Fake extends Partial<Machine> {
  installed?: string[];
  commands?: string[];
  fails?: string;
}

function fakeMachine({ installed = [], commands = ["apt-get", "sudo"], fails, ...rest }: Fake = {}) {
  const ran: string[] = [];
  const said: string[] = [];
  const foreign = installed.some((name) => name.endsWith(":i386")) ? "i386\n" : "";
  const packages = [...installed.map((name) => `installed ${name}`), "config-files xvfb:amd64"].join("\n");
  return {
    ran,
    said,
    platform: "linux",
    arch: "x64",
    isRoot: true,
    has: (command) => commands.includes(command),
    read: ([command]) => (command === "dpkg" ? foreign : packages),
    run(command) {
      ran.push(command.join(" ").replace("env DEBIAN_FRONTEND=noninteractive ", ""));
      return !(fails && command.includes(fails));
    },
    confirm: () => Promise.reject(new Error("asked needlessly")),
    say: (text) => void said.push(text),
    ...rest,
  } satisfies Machine & { ran: string[]; said: string[] };
}

test("a fresh machine gets i386 and every package, and is told", async () => {
  const machine = fakeMachine();
  await ensureSystemPackages("run", machine);
  expect(machine.ran.slice(0, 2)).toEqual(["dpkg --add-architecture i386", "apt-get update"]);
  for (const name of everything) expect(machine.ran[2]?.split(" ")).toContain(name.replace(/:(amd64|all)/, ""));
  expect(machine.said.join()).toMatch(/Installing .*MinGW.*Wine/);
});

test("the build needs only MinGW and the OpenGL registry", async () => {
  const machine = fakeMachine();
  await ensureSystemPackages("build", machine);
  expect(machine.ran).toEqual([
    "apt-get update",
    expect.stringMatching(/--no-remove g\+\+-mingw-w64-i686-win32 khronos-api$/),
  ]);
});

test.each<[string, Fake]>([
  ["everything is there", { installed: everything }],
  ["Wine came from elsewhere", { installed: without(/^wine/), commands: ["apt-get", "wine"] }],
  ["the user's own Lua would be pushed out", { installed: [...without(/^lua/), "lua5.4:amd64"] }],
  ["Windows has MinGW", { platform: "win32", commands: ["i686-w64-mingw32-g++"] }],
])("nothing is run or said when %s", async (_, fake) => {
  const machine = fakeMachine(fake);
  await ensureSystemPackages("run", machine);
  expect([...machine.ran, ...machine.said]).toEqual([]);
});

test("the tests also need a minidump reader", async () => {
  const machine = fakeMachine({ installed: everything });
  await ensureSystemPackages("test", machine);
  expect(machine.ran).toEqual(["apt-get update", expect.stringMatching(/--no-remove .*lldb/)]);
});

test("a Wine without its 32-bit half is completed", async () => {
  const machine = fakeMachine({ installed: without(/^wine32/), commands: ["apt-get", "wine"] });
  await ensureSystemPackages("run", machine);
  expect(machine.ran).toEqual(["apt-get update", expect.stringContaining("wine32:i386")]);
});

test("sudo is used after a yes", async () => {
  const machine = fakeMachine({ isRoot: false, confirm: async (question) => question.includes("sudo apt-get") });
  await ensureSystemPackages("build", machine);
  expect(machine.ran).toEqual(["sudo apt-get update", expect.stringMatching(/^sudo apt-get install/)]);
});

test.each<[string, Fake, RegExp]>([
  ["after a no", { isRoot: false, confirm: async () => false }, /sudo apt-get install .*wine32:i386/],
  ["without sudo", { isRoot: false, commands: ["apt-get"] }, /apt-get install .*xvfb/],
  ["without apt", { commands: [] }, /MinGW.*Wine.*Xvfb.*Mesa/s],
  ["on Windows", { platform: "win32", commands: [] }, /^(?!.*Wine).*MinGW.*build\.ps1/s],
  ["on Arm", { arch: "arm64" }, /x86-64/],
])("%s nothing is run, and the message says what is needed", async (_, fake, message) => {
  const machine = fakeMachine(fake);
  await expect(ensureSystemPackages("run", machine)).rejects.toThrow(message);
  expect(machine.ran).toEqual([]);
});

test("a failed update is survived, and a failed install says what to install", async () => {
  await ensureSystemPackages("build", fakeMachine({ fails: "update" }));
  await expect(ensureSystemPackages("build", fakeMachine({ fails: "install" }))).rejects.toThrow(/failed.*mingw/s);
});

test("pnpm runs until it has succeeded, and again when the lock file changes", () => {
  const root = mkdtempSync(join(tmpdir(), "melange-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "node_modules"));
  for (const file of ["pnpm-lock.yaml", "pnpm-workspace.yaml"]) writeFileSync(join(root, file), "");
  expect(() => ensureDependencies(root, fakeMachine({ fails: "install" }))).toThrow("pnpm could not");

  const machine = fakeMachine();
  ensureDependencies(root, machine);
  ensureDependencies(root, machine);
  expect(machine.ran).toEqual([expect.stringContaining("install --frozen-lockfile")]);
  writeFileSync(join(root, "pnpm-lock.yaml"), "changed");
  ensureDependencies(root, machine);
  expect(machine.ran).toHaveLength(2);
});

test("Lua's source is fetched with apt lists of its own, and a damaged archive is never unpacked", () => {
  const root = mkdtempSync(join(tmpdir(), "melange-setup-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const machine = fakeMachine();
  expect(() => ensureLuaSource(root, machine)).toThrow(/Save https:.*lua-5.1.5.tar.gz as/);
  expect(machine.ran).toEqual([
    expect.stringMatching(/State::Lists=.*toolchain.* update$/),
    expect.stringMatching(/source --download-only lua5.1$/),
  ]);
  writeFileSync(`${luaFolderIn(root)}.tar.gz`, "cut short");
  expect(() => ensureLuaSource(root, machine)).toThrow("was damaged");
  expect(machine.ran).toHaveLength(2);
});
