// Keeps the editors' view of `wum` in step with its declarations. `vitest run test/mod-types -u` rewrites the files.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { memoryLog } from "@melange/core";
import { Hud } from "@melange/mirage/portable";
import type { ApiFunction, ApiValue, Namespace } from "@melange/sandbox";
import { Harness } from "@melange/sandbox/testing";
import { expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";

const origin = "For editors. Written by test/mod-types.test.ts from the declarations of the functions.";

function allOfWum(): readonly Namespace[] {
  using host = new Harness({ namespaces: [new Hud(memoryLog().category("draw")).namespace] });
  return host.sandbox.namespaces;
}

/** A parameter may be left out if it and all after it take nil. */
function paramsOf({ params }: ApiFunction) {
  const lastNeeded = params.findLastIndex(([, type]) => !(type.nil || type.truth || type.rest));
  return params.map(([name, type], index) => ({ name, type, mark: index > lastNeeded && !type.rest ? "?" : "" }));
}

const resultsOf = ({ returns }: ApiFunction) =>
  returns === undefined ? [] : "write" in returns ? [returns] : returns.map(([, type]) => type);

function inTypeScript(name: string, member: ApiFunction | ApiValue) {
  if (member.kind === "value") return `${name}: ${member.ts};`;
  const params = paramsOf(member).map(({ name, type, mark }) => `${type.rest ? "..." : ""}${name}${mark}: ${type.ts}`);
  const results = resultsOf(member).map(({ ts }) => ts);
  const result = results.length > 1 ? `[${results.join(", ")}]` : (results[0] ?? "void");
  return `${name}(${params.join(", ")}): ${result}${member.refusal === "undefined" ? " | undefined" : ""};`;
}

function inLua(path: string, member: ApiFunction | ApiValue) {
  if (member.kind === "value") return [`---@type ${member.lua}`, `${path} = nil`];
  const params = paramsOf(member).map((param) => (param.type.rest ? { ...param, name: "..." } : param));
  return [
    ...params.map(({ name, type, mark }) => `---@param ${name}${mark} ${type.lua}`),
    ...resultsOf(member).map(({ lua }) => `---@return ${lua}${member.refusal ? "|nil" : ""}`),
    ...(member.refusal ? ["---@return string|nil reason"] : []),
    `function ${path}(${params.map(({ name }) => name).join(", ")}) end`,
  ];
}

test("mods/wum.d.ts is up to date", async () => {
  const lines = [
    `// ${origin}`,
    "// biome-ignore-all format: generated",
    "// biome-ignore-all lint/suspicious/noExplicitAny: payloads have no declared shape",
    "",
    "/** Writes to the mod's log. */",
    'declare const console: Record<"debug" | "log" | "info" | "warn" | "error", (...values: unknown[]) => void>;',
    "",
    "declare const wum: {",
    ...allOfWum().flatMap(({ name, doc, members }) => [
      `  /** ${doc} */`,
      `  readonly ${name}: {`,
      ...Object.entries(members).map(([key, member]) => `    /** ${member.doc} */\n    ${inTypeScript(key, member)}`),
      "  };",
    ]),
    "};\n",
  ];
  await expect(lines.join("\n")).toMatchFileSnapshot("../mods/wum.d.ts");
});

test("mods/wum.d.lua is up to date", async () => {
  const blocks = allOfWum().flatMap(({ name, doc, members }) => [
    [`---${doc}`, `wum.${name} = {}`],
    ...Object.entries(members).map(([key, member]) => [`---${member.doc}`, ...inLua(`wum.${name}.${key}`, member)]),
  ]);
  const text = [["---@meta", `-- ${origin}`], ["wum = {}"], ...blocks].map((lines) => `${lines.join("\n")}\n`);
  await expect(text.join("\n")).toMatchFileSnapshot("../mods/wum.d.lua");
});

test("the TypeScript sample type-checks", () => {
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, "-p", join(root, "mods")], { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
