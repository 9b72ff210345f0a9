import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { type Binary, buildBinary } from "../build/mingw.ts";
import { writeOutput } from "../build/output.ts";
import { buildFolder, standInFolder } from "../build/paths.ts";
import { localBank, musicBank } from "./banks.ts";
import { dataFiles } from "./data-files.ts";
import { assemble } from "./image/assemble.ts";
import { levelFiles } from "./levels/index.ts";
import { luaSources } from "./lua.ts";
import { sites } from "./sites/index.ts";
import { weaponBank } from "./weapon-bank.ts";

const here = import.meta.dirname;
const sourceFolders = [
  "app",
  "bus",
  "content",
  "control",
  "draw",
  "maps",
  "match",
  "online",
  "mouse",
  "render",
  "script",
  "services",
  "state",
  "weapons",
];
const libraries = ["opengl32", "gdi32", "dinput8", "dxguid", "ws2_32", "ntdll"];
const compileFlags = [`-I${here}`, "-DWIN32_LEAN_AND_MEAN"];

function sourcesIn(folder: string): string[] {
  const names = readdirSync(join(here, folder)).filter((name) => name.endsWith(".c"));
  return names.sort().map((name) => join(here, folder, name));
}

/** Leaves an unchanged file alone, so that nothing is built or copied again for its sake. */
async function update(path: string, content: Buffer): Promise<void> {
  if (!existsSync(path) || !readFileSync(path).equals(content)) await writeOutput(path, content);
}

/** The linker's import directory leaves out the site table's descriptors, which link.ld puts just before its own. */
function includeSiteImports(exe: Buffer): Buffer {
  const directory = exe.readUInt32LE(0x3c) + 0x80;
  const descriptors = 0x815800 - 0x400000;
  const end = exe.readUInt32LE(directory) + exe.readUInt32LE(directory + 4);
  exe.writeUInt32LE(descriptors, directory);
  exe.writeUInt32LE(end - descriptors, directory + 4);
  return exe;
}

async function buildLibrary(name: string, binary: Omit<Binary, "output">): Promise<string> {
  const output = join(buildFolder, "stand-in", name);
  await buildBinary({ compileFlags, ...binary, output, linkFlags: ["-shared", ...(binary.linkFlags ?? [])] });
  await update(join(standInFolder, name), readFileSync(output));
  return join(standInFolder, name);
}

async function buildLibraries(): Promise<void> {
  await buildLibrary("steam_api.dll", {
    sources: [...sourcesIn("steam"), join(here, "high_memory.c")],
    compileFlags: ["-DBUILDING_STEAM", "-DWIN32_LEAN_AND_MEAN"],
    linkFlags: ["-lws2_32"],
  });
  const cg = await buildLibrary("cg.dll", { sources: [join(here, "cg", "runtime.c"), ...sourcesIn("cg/compiler")] });
  await buildLibrary("cgGL.dll", {
    sources: [join(here, "cg", "gl_runtime.c"), join(here, "render", "gl_extensions.c")],
    linkInputs: [cg],
    linkFlags: ["-lopengl32"],
  });
}

export async function buildStandIn(): Promise<void> {
  await buildLibraries();
  const siteSource = join(buildFolder, "stand-in", "sites.S");
  const linked = join(buildFolder, "stand-in", "WormsMayhem.exe");
  const script = join(here, "image", "link.ld");
  for (const [name, text] of luaSources()) await update(join(buildFolder, "lua", name), Buffer.from(text));
  await update(siteSource, Buffer.from(assemble(sites)));
  await buildBinary({
    output: linked,
    sources: [siteSource, ...sourceFolders.flatMap(sourcesIn)],
    compileFlags,
    linkFlags: [
      "-mwindows",
      `-T${script}`,
      // Makes a change to the script relink.
      `-Wl,--defsym=script_crc=${crc32(readFileSync(script))}`,
      "-Wl,--image-base=0x400000,--disable-dynamicbase,--disable-reloc-section",
      ...libraries.map((name) => `-l${name}`),
    ],
  });
  await update(join(standInFolder, "WormsMayhem.exe"), includeSiteImports(readFileSync(linked)));
  for (const name of readdirSync(join(here, "shaders"))) {
    await update(join(standInFolder, "CG", name), readFileSync(join(here, "shaders", name)));
  }
  await update(join(standInFolder, "Data", "Tweak", "LOCAL.XOM"), localBank());
  await update(join(standInFolder, "Data", "Tweak", "WEAPTWK.XOM"), weaponBank());
  await update(join(standInFolder, "Data", "Audio", "PC", "muSuddenDeath.fsb"), musicBank());
  for (const [path, bytes] of levelFiles()) await update(join(standInFolder, "Data", path), Buffer.from(bytes));
  for (const [path, text] of Object.entries(dataFiles)) await update(join(standInFolder, path), Buffer.from(text));
}
