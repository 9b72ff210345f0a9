import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeApi } from "@melange/sdk";
import { expect, test } from "vitest";
import { type Game, gameFolder, scratchFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { Player } from "./support/player.ts";

const patience = { timeout: 60_000 };

async function evaluate(game: Game, language: "lua" | "ts", code: string, mod?: string) {
  const { ok, text } = await game.ask<{ ok: boolean; text: string }>(
    `${language}.eval ${JSON.stringify({ mod, code })}`,
  );
  return ok ? text : `! ${text}`;
}

test("in the running game, wum is what the reference says, and mods stay in their realm and their folder", async () => {
  const reader = modFolder(
    "reader",
    { "main.lua": "", "data/own.txt": "own" },
    { permissions: { filesystem: "own-folder" } },
  );
  const outside = scratchFolder({ "secret.txt": "secret" });
  symlinkSync(outside, join(reader, "link"), "junction");
  const game = await startGame(gameFolder({ mods: [reader] }), { fast: true, noDraw: true });
  await game.ask("ready");

  const offered = describeApi().namespaces.filter(({ needs }) => !needs);
  expect(await game.ask("ts.complete wum."), "packages/sdk/src/features.ts").toEqual(
    offered.map(({ name }) => name).sort(),
  );
  for (const { name, members } of offered) {
    expect(await game.ask(`ts.complete wum.${name}.`)).toEqual(Object.keys(members).sort());
  }
  expect(await game.ask("lua.eval =1 + 1, 2 ^ 53 // 1, 0xFFFFFFFF")).toEqual({
    ok: true,
    text: "2\t9.007199254741e+15\t4294967295",
  });

  const overflows = `const thrown = [];
    for (const act of [() => new Error().stack, wum.storage.keys, () => wum.timers.after(), () => require("./no")]) {
      let left = 400;
      const dive = () => { try { dive(); } catch {} if (left-- > 0) try { act(); } catch (error) { thrown[thrown.length] = error; } };
      dive();
    }
    [thrown.length > 0, thrown.filter((error) => !(error instanceof Object)).length]`;
  expect(await evaluate(game, "ts", overflows)).toBe("[true,0]");

  const read = (path: string) => evaluate(game, "lua", `wum.mod.readFile([[${path}]])`, "reader");
  expect(await read("DATA\\own.txt")).toBe("own");
  for (const path of ["link/secret.txt", "../../Melange.ini", "C:\\windows\\win.ini", "NUL", "data/own.txt::$DATA"]) {
    expect(await read(path), path).toMatch(/^nil\t.*(outside|device)/);
  }

  await evaluate(game, "lua", 'wum.events.on("melange.mods.changed", function(_, name) print("heard " .. name) end)');
  await game.ask("thumper.enable reader 0");
  await expect.poll(() => game.ask("log.find heard melange.mods.changed"), patience).toHaveLength(1);
  expect(await game.quit()).toBe(0);
});

test("stored values and settings are saved while the game runs and as it exits, and come back", async () => {
  const settings = [{ key: "size", type: "float", default: 1 }];
  const mods = [modFolder("keeper", { "main.lua": "" }, { settings }), modFolder("hurt", { "main.ts": "" })];
  const folder = gameFolder({ dir: join(scratchFolder(), "Игры 虫"), mods });
  const fileOf = (id: string) => join(folder.path, "Melange", "mods", id, "storage.json");
  const first = await startGame(folder, { noDraw: true });
  await first.ask("ready");
  await evaluate(first, "lua", 'wum.storage.set("early", { 1, 2.0, "é" })', "keeper");
  await evaluate(first, "ts", 'wum.storage.set("wins", 12)', "hurt");
  await expect.poll(() => readFileSync(fileOf("keeper"), "utf8"), patience).toContain('"early":[1,2.0,"é"]');
  await evaluate(first, "lua", 'wum.storage.set("late", -1) wum.config.set("size", 3)', "keeper");
  expect(await first.quit()).toBe(0);

  const damaged = readFileSync(fileOf("hurt"), "utf8").slice(0, -3);
  writeFileSync(fileOf("hurt"), damaged);
  const second = await startGame(folder, { noDraw: true });
  await second.ask("ready");
  const all = 'wum.storage.get("early"), wum.storage.get("late"), wum.config.get("size")';
  expect(await evaluate(second, "lua", all, "keeper")).toBe('{ 1, 2.0, "é" }\t-1\t3.0');
  await evaluate(second, "ts", 'wum.storage.set("wins", 0)', "hurt");
  expect(await second.ask("log.find storage.json cannot be read")).toHaveLength(1);
  expect(await second.quit()).toBe(0);
  expect(readFileSync(fileOf("hurt"), "utf8")).toBe(damaged);
});

test("the console opens on its hotkey, completes, runs and recalls a line, and the game sees no key", async () => {
  // Its panel appears at the same moment, and must not take the keys.
  const folder = gameFolder({ mods: [join(import.meta.dirname, "../mods/hello-spice")] });
  const game = await startGame(folder, { fast: true, noDraw: true });
  const player = new Player(game);
  await player.press("Ctrl+Shift+F10");
  await player.find("##line");
  await player.seen();
  await player.type("wum.game.sc");
  await player.press("TAB");
  await player.type("()");
  await player.press("RETURN");
  await expect.poll(() => player.read(), patience).toContain("> wum.game.scene()\nmenu");
  await player.press("UP");
  await player.type(":upper()");
  await player.press("RETURN");
  await expect.poll(() => player.read(), patience).toContain("> wum.game.scene():upper()\nMENU");
  expect((await player.seen()).events).toEqual([]);
  expect(readFileSync(join(folder.documents, "Melange", "console_history.txt"), "utf8")).toBe(
    "wum.game.scene()\nwum.game.scene():upper()\n",
  );
});
