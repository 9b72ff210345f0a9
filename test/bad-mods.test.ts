import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type Game, gameFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";

const eachFrame = {
  lua: (body: string, before = "") => `${before}\nwum.timers.every(0, function()\n${body}\nend)`,
  ts: (body: string, before = "") => `${before}\nwum.timers.every(0, () => {\n${body}\n});`,
};
const { lua, ts } = eachFrame;

/** The source of a mod, and what the log must say of it after its name. */
type Case = [source: string, verdict: RegExp];

const luaBudget = /main\.lua:3: .*500000 instructions.*is now off.*InstrPerCall/;
const luaCases: Record<string, Case> = {
  throws: [lua("error('boom')"), /main\.lua:3: boom.*is now off/],
  loops: [lua("while true do end"), luaBudget],
  "loops-at-the-top": ["\n\nwhile true do end", /did not reload: main\.lua:3: .*500000 instructions/],
  "loops-in-pcall": [lua("while true do pcall(function() while true do end end) end"), luaBudget],
  "loops-in-xpcall": [lua("local function f() while true do end end xpcall(f, f)"), /was stopped.*500000 instructions/],
  "loops-in-coroutines": [
    lua("while true do coroutine.resume(coroutine.create(function() while true do end end)) end"),
    luaBudget,
  ],
  "loops-in-new-timers": [
    "local function f() wum.timers.after(0, f) while true do end end wum.timers.after(0, f)",
    /was stopped: it failed 100 times/,
  ],
  "slow-pattern": [lua("('a'):rep(60):find(('a*'):rep(30) .. 'b')"), /was stopped: main\.lua.*250 ms/],
  recurses: [lua("local function f() return 1 + f() end f()"), /(stack overflow|instructions|memory).*is now off/],
  "recurses-through-c": [lua("local function f() ('a'):gsub('a', f) end f()"), /stack overflow.*is now off/],
  "hoards-tables": [lua("for i = 1, 5000 do all = { all, i } end"), /not enough memory.*is now off.*ModMemoryMB/],
  "hoards-strings": [lua("while true do s = s .. s end", "local s = 'x'"), /not enough memory.*is now off/],
};

const endless = /was stopped: main\.ts.*250 ms.*MillisecondsPerCall/;
const hoard = "const all: unknown[] = [];";
const tsCases: Record<string, Case> = {
  // First: once hoards have cut the address space up, V8 may find no block for it, and aborts. See docs/mods.md.
  "grows-one-array": ["const all = []; for (;;) all.push(0.5);", /did not reload: main\.ts.*filled the memory/],
  throws: [ts("throw new Error('boom');"), /main\.ts:3: boom.*is now off/],
  rejects: [ts("Promise.reject(new Error('late'));"), /main\.ts:3: unhandled rejection: late.*is now off/],
  loops: [ts("for (;;);"), endless],
  "loops-at-the-top": ["for (;;);", /did not reload: main\.ts.*2000 ms/],
  "loops-in-try": [ts("for (;;) try { try { for (;;); } finally { for (;;); } } catch {}"), endless],
  "loops-in-promises": [ts("const f = (): unknown => Promise.resolve().then(() => void f()); f();"), endless],
  "loops-after-queueing": [ts("(async () => { for (;;) await 0; })(); for (;;);"), endless],
  "loops-on-wum": [ts("for (;;) wum.timers.cancel(wum.timers.after(1, () => {}));"), endless],
  "slow-pattern": [ts("/^(a+)+$/.test('a'.repeat(60) + 'b');"), endless],
  recurses: [ts("const f = (): number => 1 + f(); f();"), /main\.ts:3: RangeError.*is now off/],
  "recurses-through-wum": [ts("const f = () => { wum.timers.cancel(0); f(); }; f();"), /RangeError.*is now off/],
  "hoards-objects": [
    ts("for (let i = 0; i < 5000; i++) all.push({ i, name: 'n' + i });", hoard),
    /was stopped: main\.ts:2: it holds about \d+ MB of memory in objects.*ModMemoryMB/,
  ],
  "hoards-objects-at-once": [ts("for (;;) all.push(new Array(100_000).fill(0.5));", hoard), /was stopped/],
  "fills-a-huge-array": [ts("new Array(1000 ** 3).fill(0);"), /main\.ts:3: RangeError.*is now off/],
  "makes-a-huge-array": [ts("Array.from({ length: 2e8 });"), /main\.ts:3: RangeError.*is now off/],
  "stopped-as-it-rejects": [ts("(async () => new Float64Array(2e8))();"), /was stopped.*filled the memory/],
  "hoards-buffers": [ts("all.push(new Uint8Array(200_000));", hoard), /was stopped.*in buffers.*ModMemoryMB/],
  "hoards-buffers-at-once": [ts("for (;;) try { all.push(new ArrayBuffer(1 << 20)); } catch {}", hoard), /was stopped/],
  "hoards-tiny-buffers": [ts("for (;;) all.push(new Uint8Array(8).buffer);", hoard), /was stopped/],
};

/** They make garbage as fast as the hoarders make hoards, and answer a roll call with how long they have run. */
const goodMods = {
  "main.lua": `local frames, last = 0
    wum.timers.every(0, function() frames = frames + 1; last = {}; for i = 1, 500 do last[i] = { i } end end)
    wum.events.on("melange.reload", function(p) if p.id == "roll-call" then print("good-lua ran " .. frames) end end)`,
  "main.ts": `let [frames, last] = [0, [] as unknown[]];
    wum.timers.every(0, async () => {
      await 0;
      frames++;
      last = [Array.from({ length: 5000 }, (_, i) => ({ i })), new Uint8Array(200_000)];
    });
    wum.events.on("melange.reload", ({ id }) => id === "roll-call" && console.log("good-ts ran " + frames));`,
};

const find = (game: Game, text: string) => game.ask<string[]>(`log.find ${text}`);

async function framesRunByGoodMods(game: Game) {
  await game.ask("thumper.reload roll-call");
  await game.ask("wait 3");
  const latest = async (id: string) => Number((await find(game, `${id} ran`)).at(-1)?.split(" ").at(-1));
  return { lua: await latest("good-lua"), ts: await latest("good-ts") };
}

describe.each([
  ["lua", luaCases],
  ["ts", tsCases],
])("in the running game, bad %s mods", (language, cases) => {
  test("are stopped and named, while good mods and the game go on", async () => {
    const entry = `main.${language}`;
    const folders = new Map(Object.keys(cases).map((name) => [name, modFolder(`bad-${name}`, { [entry]: ";" })]));
    const others = [
      modFolder("good-lua", { "main.lua": goodMods["main.lua"] }),
      modFolder("good-ts", { "main.ts": goodMods["main.ts"] }),
      modFolder("roll-call", { "main.lua": ";" }),
    ];
    const folder = gameFolder({ mods: [...folders.values(), ...others] });
    const game = await startGame(folder, { scene: "match", fast: true, noDraw: true });

    for (const [name, [source, verdict]] of Object.entries(cases)) {
      const before = await framesRunByGoodMods(game);
      writeFileSync(join(folders.get(name)!, entry), source);
      const said = async () => (await find(game, `bad-${name} `)).filter((line) => line.startsWith(`bad-${name} `));
      await expect.poll(said, { message: name, timeout: 60_000 }).toContainEqual(expect.stringMatching(verdict));

      const after = await framesRunByGoodMods(game);
      expect(after.lua, name).toBeGreaterThan(before.lua);
      expect(after.ts, name).toBeGreaterThan(before.ts);
    }

    expect((await find(game, "good-")).filter((line) => !/^Loaded | ran \d+$/.test(line))).toEqual([]);
    expect(await find(game, "Uncaught")).toEqual([]);
    expect(await find(game, "a fault in Melange")).toEqual([]);
    expect(await game.quit()).toBe(0);
  });
});
