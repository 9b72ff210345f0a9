import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type Game, gameFolder, scratchFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";

const find = (game: Game, text: string) => game.ask<string[]>(`log.find ${text}`);
const logged = (game: Game, text: string) => expect.poll(() => find(game, text), { timeout: 60_000 });

const languages = {
  lua: {
    listener: `
      wum.events.on("melange.match.start", function(p) print("heard match", p.online) end)
      wum.events.on("melange.scene", function(p) print("heard scene", p.scene) end)
      wum.events.on("GameLogic.Turn.Started", function(_, name) print("heard", name) end)
      wum.events.on("Explosion", function(p)
        print("heard blast", #p.damageEpicentre, math.type(p.wormDamage) == "float")
      end)
      wum.timers.after(0.05, function() print("timer fired", os.date("!%Y", 0)) end)`,
    counter: (label: string) => `
      wum.mod.keep.loads = 1
      wum.mod.onReload = function(old) wum.mod.keep.loads = old.loads + 1 end
      wum.timers.every(0.05, function() print("${label} is load " .. wum.mod.keep.loads) end)`,
    broken: ["\n\nlocal = 1", "\n\nlocal a = nil + 1"],
  },
  ts: {
    listener: `
      wum.events.on("melange.match.start", (p: { online: boolean }) => console.log("heard match", p.online));
      wum.events.on("melange.scene", ({ scene }) => wum.log.info("heard scene", scene));
      wum.events.on("GameLogic.Turn.Started", (_, name) => console.log("heard", name));
      wum.events.on("Explosion", (p) => console.log("heard blast", p.damageEpicentre.length, p.wormDamage >= 0));
      wum.timers.after(0.05, () => console.log("timer fired", new Date(0).getUTCFullYear()));`,
    counter: (label: string) => `
      wum.mod.keep.loads = 1;
      wum.mod.onReload = (old) => (wum.mod.keep.loads = old.loads + 1);
      wum.timers.every(0.05, () => console.log("${label} is load " + wum.mod.keep.loads));`,
    broken: ["\n\nconst = 1;", "\n\nconst a: any = null; a.b;"],
  },
};

describe.each(Object.entries(languages))("in the running game, a %s mod", (language, { listener, counter, broken }) => {
  const entry = `main.${language}`;

  test("hears the game's events and runs timers", async () => {
    const folder = gameFolder({ mods: [modFolder("listener", { [entry]: listener })] });
    const game = await startGame(folder, { fast: true, noDraw: true });
    await logged(game, "timer fired").toEqual(["timer fired\t1970"]);
    await game.ask("scene match");
    await logged(game, "heard blast").toContain("heard blast\t3\ttrue");
    expect(await find(game, "heard")).toEqual(
      expect.arrayContaining(["heard scene\tmatch", "heard match\tfalse", "heard\tGameLogic.Turn.Started"]),
    );
    expect(await game.quit()).toBe(0);
  });

  test("reloads when saved, also by renaming, and outlives a broken edit", async () => {
    const mod = modFolder("counter", { [entry]: counter("first") });
    const dir = join(scratchFolder(), "Игры", "虫 (x86) #1");
    const game = await startGame(gameFolder({ dir, mods: [mod] }), { noDraw: true });
    await logged(game, "first is").toContain("first is load 1");

    writeFileSync(join(mod, entry), `\uFEFF${counter("zweite Größe").replaceAll("\n", "\r\n")}`);
    await logged(game, "zweite").toContain("zweite Größe is load 2");

    writeFileSync(join(mod, "saving.tmp"), counter("third"));
    renameSync(join(mod, "saving.tmp"), join(mod, entry));
    await logged(game, "third is").toContain("third is load 3");
    const ticksOfFirst = (await find(game, "first is")).length;

    for (const [index, source] of broken.entries()) {
      writeFileSync(join(mod, entry), source);
      await logged(game, `counter did not reload: ${entry}:3: `).toHaveLength(index + 1);
    }
    const ticksOfThird = (await find(game, "third is load 3")).length;
    await expect.poll(async () => (await find(game, "third is load 3")).length).toBeGreaterThan(ticksOfThird);

    writeFileSync(join(mod, entry), counter("fourth"));
    await logged(game, "fourth is").toContain("fourth is load 4");
    expect(await find(game, "first is")).toHaveLength(ticksOfFirst);
    expect(await game.quit()).toBe(0);
  });
});

test("in the running game, saving an imported file reloads its mod, even in a folder that was replaced", async () => {
  const word = (text: string) => `export const word: string = "${text}";`;
  const mod = modFolder("parts", {
    "main.ts": 'import { word } from "./lib/глубже/word.ts";\nconsole.log("the word is", word);',
    "lib/глубже/word.ts": word("one"),
  });
  const file = join(mod, "lib/глубже/word.ts");
  const game = await startGame(gameFolder({ mods: [mod] }), { noDraw: true });
  await logged(game, "the word is").toEqual(["the word is\tone"]);

  writeFileSync(file, word("two"));
  await logged(game, "the word is").toContain("the word is\ttwo");
  writeFileSync(file, `${word("x")}\nthrow new Error("no");`);
  await logged(game, "did not reload").toEqual([expect.stringContaining("lib/глубже/word.ts:2: no")]);

  rmSync(join(mod, "lib"), { recursive: true });
  await logged(game, "cannot import").toEqual([expect.stringContaining("main.ts:1: ")]);
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, word("three"));
  await logged(game, "the word is").toContain("the word is\tthree");
  writeFileSync(file, word("four"));
  await logged(game, "the word is").toContain("the word is\tfour");
});
