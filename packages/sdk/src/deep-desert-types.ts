import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { origin } from "./api.ts";

const bindings = "engine/src/bindings";
const widgets = "overlay/src/portable/ui";
const layoutTypes = "CodeSite, FunctionSite, Memory, NativeType, Signature, Struct, Vec3, ViewOf";

/** One file's declarations, to stand in a `declare module` with its neighbours'. */
function inlined(declarations: string): string {
  return declarations
    .replace(/^(import |export \{\};).*\n/gm, "")
    .replaceAll(/import\("[^"]+"\)\./g, "")
    .replaceAll(/\bBuffer\b/g, "Uint8Array")
    .replace(/^(export )?declare /gm, "$1")
    .replace(/^(?: {4})*(?=.)/gm, (indent) => " ".repeat(indent.length / 2 + 2));
}

/** The types of `melange:engine` and of a panel's widgets, as the compiler sees their source. It needs a checkout. */
export function deepDesertTypes(root: string): string {
  const [packages, outDir] = [join(root, "packages"), mkdtempSync(join(tmpdir(), "melange-types-"))];
  try {
    const compilerOptions = {
      ...{ noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, newLine: "lf" },
      ...{ outDir, rootDir: packages, typeRoots: [join(root, "node_modules", "@types")] },
    };
    const files = [`${bindings}/index`, widgets].map((name) => join(packages, `${name}.ts`));
    const config = { extends: join(root, "tsconfig.json"), compilerOptions, files, include: [] };
    writeFileSync(join(outDir, "tsconfig.json"), JSON.stringify(config));
    execFileSync(process.execPath, [join(root, "node_modules", "typescript", "bin", "tsc"), "-p", outDir]);
    const read = (name: string): string => readFileSync(join(outDir, `${name}.d.ts`), "utf8");
    const parts = [...read(`${bindings}/index`).matchAll(/"\.\/(.+)\.ts"/g)].map(([, name]) =>
      read(`${bindings}/${name}`),
    );
    return `// ${origin}

/** Melange's addresses and layouts for build #1077. */
declare module "melange:engine" {
  import type { ${layoutTypes} } from "melange:native";
${parts.map(inlined).join("")}  export {};
}

declare module "melange:host" {
${inlined(read(widgets))}}
`;
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
