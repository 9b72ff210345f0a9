import type { Before, Game } from "melange:test";
import { strict as assert } from "node:assert";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { FakeGame } from "@melange/sdk/testing";
import type { ModFolder } from "@melange/thumper";
import type { BuildFailure } from "esbuild";
import { unknownSimCalls } from "./check/api-level.ts";
import { checkSimScripts } from "./check/sim-scripts.ts";
import { counted, formatFinding } from "./finding.ts";
import { isTestFile, listFiles } from "./mod-folder.ts";
import { bundlePackages } from "./packages.ts";
import { esbuild } from "./tools.ts";

interface Test {
  readonly name: string;
  readonly before?: Before;
  body(game: Game): unknown;
}

const maxSeconds = 30;

/** Runs for a mod with no tests of its own too. */
const smokeTest: Test = {
  name: "loads, and runs in the menu and in a match",
  body(game): void {
    game.step(2);
    game.startMatch();
    game.step(2);
    game.endMatch();
    game.step();
  },
};

/** The file is compiled into `scratch`, as a function of a `require` that also has `melange:test`. */
async function collect(dir: string, file: string, scratch: string): Promise<Test[]> {
  const outfile = join(scratch, `${encodeURIComponent(file)}.cjs`);
  const { outputFiles } = await esbuild()
    .build({
      ...{ absWorkingDir: dir, entryPoints: [`./${file}`], outfile, external: ["melange:test"], tsconfigRaw: {} },
      ...{ bundle: true, platform: "node", target: "node22", sourcemap: "inline", logLevel: "silent", write: false },
      banner: { js: "module.exports = (require) => {" },
      footer: { js: "};" },
    })
    .catch(({ errors: [first] }: BuildFailure) => {
      throw new Error(`${first?.location?.file}:${first?.location?.line}: ${first?.text}`);
    });
  writeFileSync(outfile, outputFiles[0]?.text ?? "");
  const tests: Test[] = [];
  const test = (name: string, ...rest: [Test["body"]] | [Before, Test["body"]]): void => {
    tests.push(rest.length === 1 ? { name, body: rest[0] } : { name, before: rest[0], body: rest[1] });
  };
  const load = createRequire(join(dir, file));
  load(outfile)((name: string) => (name === "melange:test" ? { test, assert } : load(name)));
  if (tests.length === 0) throw new Error("It has no test.");
  return tests;
}

async function play({ id, dir }: ModFolder, { before, body }: Test): Promise<void> {
  using game = new FakeGame();
  game.load(id, dir, before);
  const { promise: tooLong, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(reject, 1000 * maxSeconds, new Error(`It has not ended after ${maxSeconds} seconds.`));
  try {
    await Promise.race([body(game), tooLong]);
  } finally {
    clearTimeout(timer);
  }
  game.throwFaults();
}

/** The message, and the line of the test that led to it. */
function describeFailure(error: unknown, dir: string): string {
  const { message = String(error), stack = "" } = Object(error) as Partial<Error>;
  const [, path, line] = /^ +at (?:.*? \()?(.*\.test\.m?[tj]s):(\d+):\d+\)?$/m.exec(stack) ?? [];
  const place = path ? `\nat ${relative(dir, path).replaceAll("\\", "/")}:${line}` : "";
  return (message.trimEnd() + place).replace(/^/gm, "    ");
}

/** Prints each result, and says whether all passed. */
export async function runTests(mod: ModFolder, nameFilter = ""): Promise<boolean> {
  const started = performance.now();
  const counts = { passed: 0, failed: 0 };
  const attempt = async (name: string, work: () => unknown): Promise<void> => {
    try {
      await work();
      console.log(`ok    ${name}`);
      counts.passed++;
    } catch (error) {
      console.log(`FAIL  ${name}\n${describeFailure(error, mod.dir)}`);
      counts.failed++;
    }
  };

  await attempt(`${mod.id} ${smokeTest.name}`, async () => {
    const errors = mod.problem
      ? []
      : [...(await bundlePackages(mod)), ...checkSimScripts(mod), ...unknownSimCalls(mod)];
    if (errors.length > 0) throw new Error(errors.map(formatFinding).join("\n"));
    await play(mod, smokeTest);
  });
  process.setSourceMapsEnabled(true);
  // Node reads a source map from the file's real folder, and on macOS the temporary one is behind a link.
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "melange-test-")));
  try {
    for (const file of listFiles(mod.dir).filter(isTestFile)) {
      const tests = await collect(mod.dir, file, scratch).catch(async (error) => {
        await attempt(file, () => Promise.reject(error));
        return [];
      });
      for (const test of tests) {
        if (test.name.includes(nameFilter)) await attempt(`${file}: ${test.name}`, () => play(mod, test));
      }
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  const failures = counts.failed > 0 ? `, ${counts.failed} failed` : "";
  console.log(
    `\n${counted(counts.passed, "test")} passed${failures}, in ${Math.round(performance.now() - started)} ms.`,
  );
  return counts.failed === 0;
}
