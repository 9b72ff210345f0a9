import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative, resolve } from "node:path";
import type { ModFolder } from "@melange/thumper";
import { errorAt, type Finding, warningAt } from "../finding.ts";
import { isTestFile, isTypeScript, listFiles } from "../mod-folder.ts";
import { sdkFolder, typeScriptCompiler } from "../tools.ts";

/** A package without types still works. */
const untypedPackage = "7016";

/** What the sandbox is like. A mod's own `tsconfig.json` decides only how strict to be. */
const sandboxOptions = {
  ...{ target: "es2023", lib: ["es2023"], module: "preserve", moduleResolution: "bundler", moduleDetection: "force" },
  ...{ types: [], allowImportingTsExtensions: true, allowJs: true, skipLibCheck: true, noEmit: true },
};

function compile(config: string, cwd: string): Promise<string> {
  const args = [typeScriptCompiler(), "--project", config, "--pretty", "false"];
  return new Promise((done, fail) =>
    execFile(process.execPath, args, { cwd, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error && !stdout ? fail(error) : done(stdout),
    ),
  );
}

/** Checks the scripts and the tests against the types of this Melange, whichever ones the mod's folder has. */
export async function checkTypes({ dir, entry }: ModFolder): Promise<Finding[]> {
  const types = join(sdkFolder(), "types");
  const ours = readdirSync(types).filter((name) => name.endsWith(".d.ts"));
  const own = listFiles(dir).filter(
    (file) => isTestFile(file) || (file.endsWith(".d.ts") && !ours.includes(basename(file))),
  );
  const scripts = entry && isTypeScript(entry) ? [entry, ...own] : own;
  if (scripts.length === 0) return [];
  const scratch = mkdtempSync(join(tmpdir(), "melange-check-"));
  try {
    const config = join(scratch, "tsconfig.json");
    const theirs = join(dir, "tsconfig.json");
    const files = [...ours.map((name) => join(types, name)), ...scripts.map((file) => join(dir, file))];
    const base = existsSync(theirs) ? { extends: theirs } : {};
    writeFileSync(config, JSON.stringify({ ...base, compilerOptions: sandboxOptions, files, include: [] }));
    const output = await compile(config, dir);
    return [...output.matchAll(/^(?:(.+?)\((\d+),\d+\): )?error TS(\d+): (.*(?:\r?\n +.*)*)/gm)].map(
      ([, path = "tsconfig.json", line = 1, code, text = ""]) =>
        (code === untypedPackage ? warningAt : errorAt)(
          relative(dir, resolve(dir, path)).replaceAll("\\", "/"),
          Number(line),
          text,
        ),
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
