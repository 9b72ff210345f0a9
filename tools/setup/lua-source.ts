// The stand-in's match runs a real Lua. Its source is fetched once into .toolchain, and is no part of the repository.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Machine, SetupError } from "./machine.ts";

/** Debian's source package holds lua.org's archive unchanged. */
const archiveSha256 = "2640fc56a795f29d28ef15e13c34a47e223960b0240e8cb0a82d9b0738695333";
const release = "lua-5.1.5";

export const luaFolderIn = (root: string): string => join(root, ".toolchain", release);

/** A `deb-src` line for each binary source of the system's own release. */
function sourceList(machine: Machine): string {
  const system = machine.read(["cat", "/etc/os-release"]);
  const codenames = [...system.matchAll(/^\w+_CODENAME="?(\w+)/gm)].map(([, name]) => name);
  const format = "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)";
  const lines = machine.read(["apt-get", "indextargets", "--no-release-info", "--format", format]).split("\n");
  return `${[...new Set(lines)].filter((line) => codenames.includes(line.split(" ")[2])).join("\n")}\n`;
}

/** With lists and a cache of its own, so that it needs no root and leaves the system's apt as it is. */
function fetchWithApt(archive: string, machine: Machine): void {
  const folder = join(dirname(archive), "apt");
  for (const name of ["lists/partial", "cache", "empty"]) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, "sources.list"), sourceList(machine));
  const places = {
    "Etc::SourceList": "sources.list",
    "Etc::SourceParts": "empty",
    "State::Lists": "lists",
    Cache: "cache",
  };
  const options = Object.entries(places).map(([key, name]) => `-oDir::${key}=${join(folder, name)}`);
  const apt = ["env", "-C", folder, "apt-get", "-qq", "-oAPT::Sandbox::User=root", ...options];
  // One broken source fails an update that has fetched all we need.
  machine.run([...apt, "update"]);
  const fetched = join(folder, "lua5.1_5.1.5.orig.tar.gz");
  if (machine.run([...apt, "source", "--download-only", "lua5.1"]) && existsSync(fetched)) renameSync(fetched, archive);
  rmSync(folder, { recursive: true });
}

export function ensureLuaSource(root: string, machine: Machine): void {
  const folder = luaFolderIn(root);
  if (existsSync(folder)) return;
  const archive = `${folder}.tar.gz`;
  if (!existsSync(archive) && machine.has("apt-get")) {
    machine.say("Fetching the lua5.1 source package, for the stand-in game.");
    fetchWithApt(archive, machine);
  }
  const byHand = `Save https://www.lua.org/ftp/${release}.tar.gz as ${archive}, then try again.`;
  if (!existsSync(archive)) throw new SetupError(`The stand-in game needs Lua's source. ${byHand}`);
  if (createHash("sha256").update(readFileSync(archive)).digest("hex") !== archiveSha256) {
    rmSync(archive);
    throw new SetupError(`${basename(archive)} was damaged, and has been removed. ${byHand}`);
  }
  // Unpacked beside its place, so that an interrupted run leaves no half of it there.
  const scratch = `${folder}.unpacking`;
  mkdirSync(scratch, { recursive: true });
  // Git's and MSYS2's tar, which may come first on the PATH, take the drive letter for a host's name.
  const tar =
    machine.platform === "win32" ? join(process.env.SystemRoot ?? "C:\\Windows", "System32", "tar.exe") : "tar";
  if (!machine.run([tar, "-xzf", archive, "-C", scratch])) throw new SetupError(`tar could not unpack ${archive}.`);
  renameSync(join(scratch, release), folder);
  rmSync(scratch, { recursive: true });
}
