// Another Windows program holds the player's files, as a backup or an editor may.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildBinary } from "../tools/build/mingw.ts";
import { gameFolder, readMelangeLog, scratchFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";

const patience = { timeout: 60_000, interval: 100 };
const [storage, state, ini] = ["Melange/mods/counter/storage.json", "Mods/thumper-state.json", "Melange.ini"];

test("locked files keep what they hold, and take the changes once they are free", async () => {
  const counter = `local loads = (wum.storage.get("loads") or 0) + 1
    wum.storage.set("loads", loads)
    if loads > wum.config.get("loads") then wum.config.set("loads", loads) end`;
  const mod = modFolder("counter", { "main.lua": counter }, { settings: [{ key: "loads", type: "int" }] });
  const folder = gameFolder({ mods: [mod, modFolder("other", { "main.lua": "" })] });
  const helper = join(scratchFolder(), "helper.exe");
  await buildBinary({ output: helper, sources: [join(import.meta.dirname, "log-export", "helper.c")] });
  const game = await startGame(folder, { noDraw: true });
  const read = (file: string) => readFileSync(join(folder.path, file), "utf8");
  const logged = (pattern: RegExp) => expect.poll(() => readMelangeLog(folder), patience).toMatch(pattern);
  const lock = async (file: string) => {
    const holder = game.windows.start(helper, ["lock", file], { cwd: folder.path });
    await expect.poll(holder.output, patience).toContain("ready");
    return holder;
  };
  await expect.poll(() => read(storage) + read(ini), patience).toMatch(/"loads":1.*loads=1/s);

  const files = [storage, state, ini];
  const holders = await Promise.all(files.map(lock));
  const before = files.map(read);
  await game.ask("thumper.enable other 0");
  await game.ask("thumper.reload counter");
  await logged(/thumper-state\.json cannot be read \(EBUSY\)/);
  await logged(/storage\.json could not be saved/);
  expect(files.map(read)).toEqual(before);

  for (const holder of holders) holder.kill();
  await expect.poll(() => read(storage), patience).toContain('"loads":2');

  // This time the mod starts while its file is held.
  await game.ask("thumper.enable counter 0");
  await lock(storage);
  await game.ask("thumper.enable counter 1");
  await logged(/storage\.json cannot be read \(EBUSY/);
  expect(await game.quit()).toBe(0);
  expect(read(storage)).toContain('"loads":2');
  expect(read(ini)).toMatch(/^loads=2\r?$/m);
  expect(JSON.parse(read(state)).enabled).toEqual({ counter: true, other: false });
});
