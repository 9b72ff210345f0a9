import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PNG } from "pngjs";
import { describe, expect, onTestFinished, test } from "vitest";
import { gameFolder, scratchFolder } from "./support/game.ts";

const command = join(import.meta.dirname, "..", "packages", "cli", "bin", "melange.js");
const onLinux = process.platform === "linux";

/** Starts `melange run` with no display, and with a temporary folder of its own that shows what it leaves behind. */
function startRun(args: string[], cwd = scratchFolder()) {
  const temp = scratchFolder();
  const env = { ...process.env, DISPLAY: "", TMPDIR: temp, TEMP: temp };
  const child = spawn(process.execPath, [command, "run", ...args], { cwd, env });
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const closed = once(child, "close");
  const processes = () =>
    onLinux ? readdirSync("/proc").filter((pid) => procFile(pid, "environ").includes(temp)) : [];
  return {
    child,
    processes,
    leftovers: () => [...readdirSync(temp), ...processes().map((pid) => procFile(pid, "cmdline"))],
    async ask(line: string) {
      child.stdin.write(`${line}\n`);
      return JSON.parse((await lines.next()).value);
    },
    async result() {
      const replies = (await Array.fromAsync(lines)).map((line) => JSON.parse(line));
      const [code] = await closed;
      return { code, replies, stderr };
    },
  };
}

function procFile(pid: string, name: string) {
  try {
    return /^\d+$/.test(pid) ? readFileSync(join("/proc", pid, name), "utf8") : "";
  } catch {
    return "";
  }
}

function runScript(args: string[], script: string, cwd?: string) {
  const run = startRun([...args, "--script", "-"], cwd);
  run.child.stdin.end(script);
  return run.result();
}

describe("without Melange", () => {
  test("a script file, as Windows saves it, gives one JSON line a verb in a non-ASCII folder", async () => {
    const script = "\ufeff# a comment\r\nwait 5\r\n\r\npixel 640 100\r\nscreenshot 图/a shot.png\r\nhelp";
    const cwd = realpathSync(scratchFolder({ "script.txt": script }));
    const dir = "Игры/虫 (x86) #1";
    const run = startRun(["--vanilla", "--dir", dir, "--script", "script.txt"], cwd);
    const { code, replies } = await run.result();

    expect(replies.map(({ verb, ok }) => `${verb} ${ok}`)).toEqual(
      ["wait", "pixel", "screenshot", "help"].map((verb) => `${verb} true`),
    );
    expect(code).toBe(0);
    expect(replies[2].result).toBe(join(cwd, "图", "a shot.png"));
    const { width, height, data } = PNG.sync.read(readFileSync(replies[2].result));
    expect([width, height]).toEqual([1280, 720]);
    const offset = (100 * width + 640) * 4;
    expect(replies[1].result).toEqual([...data.subarray(offset, offset + 3)]);
    expect(readdirSync(join(cwd, dir))).toContain("WormsMayhem.exe");
    expect(readdirSync(join(cwd, dir))).not.toContain("melange.asi");
    await expect.poll(run.leftovers, { timeout: 10_000 }).toEqual([]);
  });

  test("a failed verb gives exit code 1, and the rest still run", async () => {
    const { code, replies } = await runScript(["--vanilla"], "pixel -1 x\nthumper.list\nwait 1\n");
    expect(replies.map(({ ok }) => ok)).toEqual([false, false, true]);
    expect(replies[1].error).toContain("Melange is left out");
    expect(code).toBe(1);
  });

  test("bad arguments give a message and nothing on standard output", async () => {
    const result = await startRun(["--mod", "absent"]).result();
    expect(result).toEqual({
      code: 1,
      replies: [],
      stderr: expect.stringMatching(/^melange: .*absent is not a folder/),
    });
  });

  test.runIf(onLinux).each(["SIGINT", "SIGKILL"] as const)(
    "%s ends one run whole, and another goes on",
    async (signal) => {
      const [ended, other] = [startRun(["--vanilla", "--script", "-"]), startRun(["--vanilla", "--script", "-"])];
      await Promise.all([ended.ask("wait 1"), other.ask("wait 1")]);
      expect(ended.processes().length).toBeGreaterThan(3);
      ended.child.kill(signal);
      await expect.poll(signal === "SIGINT" ? ended.leftovers : ended.processes, { timeout: 20_000 }).toEqual([]);
      if (signal === "SIGINT") expect((await ended.result()).code).toBe(130);

      expect(await other.ask("wait 5")).toMatchObject({ ok: true });
      other.child.stdin.end();
      expect((await other.result()).code).toBe(0);
    },
  );

  test.runIf(onLinux)("a crash of the command itself leaves no process", async () => {
    const run = startRun(["--vanilla", "--script", "-"]);
    await run.ask("wait 1");
    for (const pid of run.processes().filter((pid) => procFile(pid, "cmdline").includes(command))) {
      if (readlinkSync(`/proc/${pid}/exe`).endsWith("node")) process.kill(Number(pid), "SIGKILL");
    }
    await expect.poll(run.processes, { timeout: 20_000 }).toEqual([]);
  });

  test.runIf(onLinux)("a game that dies ends the run, even while the script is still open", async () => {
    const run = startRun(["--vanilla", "--script", "-"]);
    await run.ask("wait 1");
    process.kill(
      Number(run.processes().find((pid) => procFile(pid, "cmdline").includes("WormsMayhem.exe"))),
      "SIGKILL",
    );
    expect(await run.result()).toMatchObject({ code: 1, stderr: expect.stringContaining("did not leave cleanly") });
  });
});

describe("with Melange", () => {
  const mod = () =>
    scratchFolder({
      "spice.json": JSON.stringify({
        ...{ spiceVersion: 1, id: "greeter", version: "1.0.0", name: "Greeter", authors: ["Tests"] },
        ...{ melange: { range: ">=0.9.0" }, kind: "client-only", entry: { client: "main.lua" }, defaultEnabled: false },
      }),
      "main.lua": 'wum.log.info("greetings from the mod")',
    });

  test("only the given mod is present, and it has run before the first verb", async () => {
    const dir = join(scratchFolder(), "game");
    const { code, replies } = await runScript(
      ["--dir", dir, "--mod", mod()],
      "log.find greetings\nthumper.list\nhelp\n",
    );
    expect(replies[0].result).toEqual([expect.stringContaining("greetings from the mod")]);
    expect(replies[1].result).toMatchObject([{ id: "greeter" }]);
    expect(replies[2].result.map(({ verb }: any) => verb)).toEqual(expect.arrayContaining(["pixel", "log.find"]));
    expect(existsSync(join(dir, "Documents", "Melange", "logs"))).toBe(true);
    expect(code).toBe(0);
  });

  test("with the socket off, Melange's verbs fail and the stand-in's work", async () => {
    const { code, replies } = await runScript(["--set", "Automation.Enabled=0"], "thumper.list\nwait 1\n");
    expect(replies).toMatchObject([{ ok: false, error: expect.stringContaining("socket is off") }, { ok: true }]);
    expect(code).toBe(1);
  });

  test("--game drives an install through Melange alone, and puts its settings back", async () => {
    const { path } = gameFolder({ settings: { "Automation.Enabled": 0 } });
    const before = readFileSync(join(path, "Melange.ini"));
    const args = ["--game", path, "--set", "Automation.Enabled=1", "--mod", mod()];
    const { code, replies } = await runScript(args, "log.find greetings\n");
    expect(replies).toMatchObject([{ ok: true, result: [expect.stringContaining("greetings from the mod")] }]);
    expect(code).toBe(0);
    expect(readFileSync(join(path, "Melange.ini"))).toEqual(before);
  });
});
