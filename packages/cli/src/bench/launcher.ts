import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { cp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../failure.ts";
import { findBuildOutput } from "../game/build-output.ts";
import { openWindows, toWindowsPath, type Windows } from "../game/windows.ts";
import { stageRelease } from "../package/stage.ts";
import { type Benchmark, median } from "./benchmark.ts";

const rounds = 7;

/** Until Melange.exe listens, and until it has answered what Home needs. */
async function timeStart(windows: Windows, game: string): Promise<[number, number]> {
  const started = performance.now();
  const program = windows.start(join(game, "Melange.exe"), ["--serve", "--game", toWindowsPath(game)]);
  let ended = false;
  void program.exited.then(() => {
    ended = true;
  });
  while (!program.output().endsWith("\n") && !ended) await sleep(2);
  const link = /http(:\S+\/)(\?\S+)/.exec(program.output());
  if (!link) throw new Failure(`Melange.exe did not start.\n${program.output()}`);
  const listening = performance.now() - started;

  const socket = new WebSocket(`ws${link[1]}ws${link[2]}`);
  const ask = async (message: object): Promise<void> => {
    socket.send(JSON.stringify(message));
    const [{ data }] = await once(socket, "message");
    if (JSON.parse(data).t === "err") throw new Failure(`Melange.exe answered ${data}`);
  };
  await once(socket, "open");
  await ask({ t: "hello", proto: 1 });
  for (const m of ["launcher.state", "setup.status", "update.status", "mods.list"]) await ask({ t: "call", id: 1, m });
  const answered = performance.now() - started;
  await ask({ t: "call", id: 1, m: "launcher.quit" });
  await program.exited;
  return [listening, answered];
}

/** Without the browser's own start. */
export const launcherStart: Benchmark = {
  unit: "ms",
  async measure(): Promise<number> {
    using owned = new DisposableStack();
    const game = mkdtempSync(join(tmpdir(), "melange-launcher-"));
    owned.defer(() => rmSync(game, { recursive: true, force: true }));
    stageRelease(game);
    await cp(findBuildOutput().standIn, game, { recursive: true });
    await using windows = await openWindows({ arch: "win64", ownDrive: true });
    // Keeps Wine's own processes up between the rounds.
    windows.start("notepad", [], { cwd: game });
    const times: [number, number][] = [];
    for (let round = 0; round < rounds; round++) times.push(await timeStart(windows, game));
    console.error(
      `  It listens, and can open its window, after ${Math.round(median(times.map(([first]) => first)))} ms.`,
    );
    return median(times.map(([, all]) => all));
  },
};
