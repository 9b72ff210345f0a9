import * as fs from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { buildBinary } from "../tools/build/mingw.ts";
import { runMelange } from "./support/cli.ts";
import { type Game, type GameFolder, launch, prepareGameFolder, scratchFolder, toWindowsPath } from "./support/game.ts";
import { Player } from "./support/player.ts";

const [user, computer] = ["Jörg Müller", "ATTIC-PC7"];
const personal = `${user} at ${computer}: 76561198012345678 0x1100001031ac14e 203.0.113.77:27015 [2001:db8:85a3::8a2e]`;
const versions = "steam_api.dll 01.10.01.46, version 1.2.3.4, Windows 10.0.19045.3570";
const traces = /rg.{1,6}M.{1,6}ller|attic|7656119|1100001031ac|203\.0\.113|2001:db8|8a2e\]/i;
const earlierSession = "2026-10-20_11-30-00_pid77";
const patience = { timeout: 30_000, interval: 50 };

const scratch = fs.mkdtempSync(join(tmpdir(), "melange-test-"));
let folder: GameFolder;
let game: Game;
let helper: string;

function plant(path: string, content: string | Buffer) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content);
}

function open(path: string) {
  const zip = unzipSync(fs.readFileSync(path));
  const text = (name: string) => Buffer.from(zip[name]!).toString("latin1");
  return { names: Object.keys(zip), text, manifest: JSON.parse(text("manifest.json")) };
}

function expectNothingPersonal({ names, text }: ReturnType<typeof open>) {
  for (const name of names) expect(`${name}\n${text(name)}`.match(traces)?.[0], name).toBeUndefined();
  expect(text("logs/Melange.log")).toContain(" as %USERNAME%.");
  for (const name of ["logs/Melange.log", "logs/engine/Net_%COMPUTERNAME%.log", "config/%USERNAME%.ini"]) {
    expect(text(name)).toMatch(/%USERNAME% at %COMPUTERNAME%: steam-\w+ steam-\w+ ip-\w+:27015 \[ip-\w+\]/);
    expect(text(name)).toContain(versions);
  }
}

async function startHelper(...args: string[]) {
  const program = game.windows.start(helper, args, { cwd: folder.path });
  await vi.waitFor(() => expect(program.output()).toContain("ready"), patience);
  return program;
}

beforeAll(async () => {
  // The path is what tells the export this user's name.
  folder = prepareGameFolder({ samples: false, dir: join(scratch, "Users", user, "Worms") });
  helper = join(scratch, "helper.exe");
  await buildBinary({ output: helper, sources: [join(import.meta.dirname, "log-export", "helper.c")] });
  const line = `${personal} ${versions}`;
  const escaped = JSON.stringify({ msg: line }).replace("ö", "\\u00f6").replace("ü", "\\u00fc");
  plant(join(folder.documents, "Melange", "logs", earlierSession, "events.jsonl"), `${escaped}\n{"msg":"cut he`);
  plant(join(folder.path, `Net_${computer}.log`), Buffer.from(`${line}\r\n`, "latin1"));
  plant(join(folder.path, `XOM1-${computer}.log`), "of another run\r\n");
  plant(join(folder.path, `${user}.ini`), Buffer.from(`\uFEFF; ${line}\r\n`, "utf16le"));
  game = await launch(folder, { noDraw: true });
  await game.ask(`jlog.mark ${line} as ${userInfo().username}.`);
});

afterAll(async () => {
  await game?.stop();
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

test("a worker that is missing or cannot run is named", async () => {
  const worker = join(folder.path, "Melange", "bin", "melange-worker.exe");
  const refusal = { ok: false, error: expect.stringMatching(/melange-worker.exe could not be started.*antivirus/) };
  fs.renameSync(worker, `${worker}.away`);
  onTestFinished(() => fs.renameSync(`${worker}.away`, worker));
  expect(await game.send("savelogs-last")).toMatchObject(refusal);
  fs.writeFileSync(worker, "");
  expect(await game.send("savelogs-last")).toMatchObject(refusal);
});

test("savelogs-last writes this game's zip, with nothing personal in it", async () => {
  const path = join(scratchFolder(), "bug réport", "last.zip");
  expect(await game.ask(`savelogs-last ${path}`)).toBe(path);
  const zip = open(path);
  expectNothingPersonal(zip);
  expect(zip.manifest).toMatchObject({
    scope: "lastGame",
    game: { live: true },
    sessionIds: [zip.manifest.game.sessionId],
  });
  expect(zip.text(`logs/sessions/${zip.manifest.game.sessionId}/events.jsonl`)).toContain("%USERNAME% at");
  expect(JSON.parse(zip.text("mods/modules.json"))).toContainEqual({ name: "LogExport", state: "running" });
  expect(JSON.parse(zip.text("system.json")).exe.build).toBe("stand-in");
});

test("savelogs takes earlier games too, and the manifest tells of a cut log and a locked one", async () => {
  const locked = join(folder.path, "Melange", "Melange.prev.log");
  plant(locked, "held\n");
  const holder = await startHelper("lock", "Melange\\Melange.prev.log");
  const zip = open(await game.ask(`savelogs ${join(scratchFolder(), "all.zip")}`));
  holder.kill();
  expectNothingPersonal(zip);
  const path = `logs/sessions/${earlierSession}/events.jsonl`;
  expect(zip.text(path)).toMatch(/%USERNAME% at .*\n\{"msg":"cut he$/);
  expect(zip.manifest.entries).toContainEqual(expect.objectContaining({ path, incomplete: true }));
  expect(zip.manifest.absent).toContain("logs/Melange.prev.log (locked by another program)");
});

test("a place that cannot be written is refused, and the module runs on", async () => {
  const reply = await game.send(`savelogs ${toWindowsPath(join(folder.path, "Melange.ini", "logs.zip"))}`);
  expect(reply).toMatchObject({ ok: false, error: expect.stringMatching(/could not be saved.*choose another place/) });
  expect(await game.ask("modules.list")).toContainEqual({ name: "LogExport", state: "running" });
});

test("Save logs as opens a dialog while the frames go on, and saves where the player says", async () => {
  const player = new Player(game);
  const path = join(scratchFolder(), "chosen");
  await player.press("GRAVE");
  await player.choose("File", "Save logs as…");
  await startHelper("save", toWindowsPath(path));
  await game.ask("wait 10");
  expect(await game.ask("doctor")).toHaveProperty("text");
  fs.writeFileSync(`${path}.go`, "");
  await vi.waitFor(() => expect(open(`${path}.zip`).manifest.scope).toBe("recentSessions"), patience);
  await game.ask("overlay.hide");
});

test("the hotkey puts the zip on the Desktop", async () => {
  await game.ask("input.focus 1");
  await new Player(game).press("Ctrl+Shift+F11");
  const onDesktop = await vi.waitFor(async () => {
    const saved = (await game.ask<string[]>("log.find The logs are saved as")).at(-1);
    return /saved as (.*\\Desktop\\Melange-logs-\d{8}-\d{6}.*zip)/.exec(saved ?? "")![1]!;
  }, patience);
  const moved = join(scratchFolder(), "moved.zip");
  await game.windows.start("cmd.exe", ["/c", "move", onDesktop, toWindowsPath(moved)]).exited;
  expect(open(moved).manifest.scope).toBe("lastGame");
});

test("with the game closed, melange logs finds and redacts the same files", async () => {
  expect(await game.quit()).toBe(0);
  const out = scratchFolder();
  const { stdout, status } = runMelange(["logs", folder.path, "--out", out]);
  expect([status, dirname(stdout.trim())]).toEqual([0, out]);
  const zip = open(stdout.trim());
  expectNothingPersonal(zip);
  expect(zip.manifest).toMatchObject({ producer: "melange logs", game: { live: false } });
  expect(zip.text("logs/Melange.log")).toContain("The game is closing");
  expect(runMelange(["logs", out])).toMatchObject({ status: 1, stderr: expect.stringContaining("no WormsMayhem.exe") });
});
