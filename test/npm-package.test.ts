import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";
import { writeFiles } from "./support/author.ts";
import { scratchFolder } from "./support/game.ts";

const run = promisify(execFile);

/** The files that npm would pack, outside the checkout. Its two dependencies are linked, so that no registry is needed. */
async function installPackage(home: string): Promise<string> {
  const { stdout } = await run("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], {
    cwd: root,
    shell: true,
    maxBuffer: 2 ** 24,
  });
  const modules = join(home, "node_modules");
  mkdirSync(modules);
  for (const { path } of JSON.parse(stdout)[0].files) cpSync(join(root, path), join(modules, "melange", path));
  const { bin, dependencies } = JSON.parse(readFileSync(join(modules, "melange", "package.json"), "utf8"));
  for (const name of Object.keys(dependencies))
    symlinkSync(realpathSync(join(root, "node_modules", name)), join(modules, name), "junction");
  return join(modules, "melange", bin.melange);
}

test("the tutorial works from the npm package alone, and its mod runs in the package's stand-in", async () => {
  const home = scratchFolder();
  const command = await installPackage(home);
  let cwd = home;
  const melange = (args: string[], input = "") => {
    const running = run(process.execPath, [command, ...args], { cwd, env: { ...process.env, DISPLAY: "" } });
    running.child.stdin.end(input);
    return running;
  };

  const tutorial = readFileSync(join(root, "docs", "tutorial.md"), "utf8");
  for (const [, title, block] of tutorial.matchAll(/^```\w+(?: title="([^"]+)")?\n(.*?)^```/gms)) {
    if (title) writeFiles(cwd, { [title]: block });
    for (const [program, ...args] of title
      ? []
      : block
          .trim()
          .split("\n")
          .map((line) => line.split(" "))) {
      if (program === "cd") cwd = join(cwd, args[0]);
      else if (program === "melange") await melange(args);
      else
        cpSync(
          realpathSync(join(root, "packages", "sdk", "node_modules", args[1])),
          join(cwd, "node_modules", args[1]),
          { recursive: true },
        );
    }
  }
  expect(existsSync(join(cwd, "lifeguard-1.0.0.zip"))).toBe(true);
  const { stdout } = await melange(
    ["run", "--mod", ".", "--scene", "match", "--set", "Mod.lifeguard.weak=100", "--script", "-"],
    "draw.calls\n",
  );
  expect(JSON.parse(stdout).result).toMatchObject(Array(6).fill({ call: "sphere", color: "#ff4040ff" }));
});
