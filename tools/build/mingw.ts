import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { isStale, produce, writeOutput } from "./output.ts";
import { buildFolder, root } from "./paths.ts";

export interface Binary {
  readonly output: string;
  /** `.c`, `.cc` and `.S` files. */
  readonly sources: readonly string[];
  readonly compileFlags?: readonly string[];
  readonly linkFlags?: readonly string[];
  /** Module definitions, import libraries and the like: handed to the linker, and a change relinks. */
  readonly linkInputs?: readonly string[];
}

const commonFlags = ["-O2", "-Wall", "-Wextra", "-Werror", "-D_WIN32_WINNT=0x0A00", `-ffile-prefix-map=${root}=.`];

/** Runs a 32-bit MinGW tool. A native Windows toolchain has the target prefix on its compilers only. */
export async function mingw(tool: string, args: readonly string[]): Promise<void> {
  const prefixed = process.platform !== "win32" || tool === "gcc" || tool === "g++";
  await promisify(execFile)(prefixed ? `i686-w64-mingw32-${tool}` : tool, args, { cwd: root });
}

function fingerprint(parts: readonly string[]): string {
  return createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 10);
}

function includedFiles(dependencyFile: string): string[] {
  const rule = readFileSync(dependencyFile, "utf8").replace(/\\\r?\n/g, " ");
  const paths = rule.slice(rule.indexOf(": ") + 2).match(/(?:\\ |\S)+/g) ?? [];
  return paths.map((path) => path.replace(/\\([ #])/g, "$1"));
}

async function compile(source: string, flags: readonly string[]): Promise<string> {
  const folder = join(buildFolder, "objects");
  const object = join(folder, `${basename(source)}.${fingerprint([source, ...flags])}.o`);
  const dependencies = `${object}.d`;
  if (existsSync(dependencies) && !isStale(object, includedFiles(dependencies))) return object;
  mkdirSync(folder, { recursive: true });
  const compiler = source.endsWith(".cc") ? "g++" : "gcc";
  await produce(object, (temporary) =>
    mingw(compiler, [...flags, "-MMD", "-MT", "object", "-MF", dependencies, "-c", source, "-o", temporary]),
  );
  return object;
}

/** The linker would choose it, in the same range, from the output's whole path, so that no two checkouts agree. */
function imageBaseOf(dll: string): string {
  const slot = Number.parseInt(fingerprint([dll]), 16) % 0x380;
  return `-Wl,--image-base=0x${(0x6180_0000 + slot * 0x4_0000).toString(16)}`;
}

/** Compiles what changed and links it, with no MinGW runtime DLL and no time stamp. */
export async function buildBinary(binary: Binary): Promise<void> {
  const { output, sources, compileFlags = [], linkFlags = [], linkInputs = [] } = binary;
  const objects: string[] = [];
  for (const source of sources) objects.push(await compile(source, [...commonFlags, ...compileFlags]));

  const base = linkFlags.includes("-shared") ? [imageBaseOf(basename(output))] : [];
  const args = [...objects, ...linkInputs, "-static", "-s", "-Wl,--no-insert-timestamp", ...base, ...linkFlags];
  // Linked under its real name, which a DLL's export table records.
  const linked = join(buildFolder, "linked", fingerprint(args), basename(output));
  if (isStale(linked, [...objects, ...linkInputs])) {
    mkdirSync(join(linked, ".."), { recursive: true });
    await mingw(sources.some((source) => source.endsWith(".cc")) ? "g++" : "gcc", [...args, "-o", linked]);
  }
  await writeOutput(output, readFileSync(linked));
}
