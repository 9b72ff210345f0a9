import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SettingError } from "@melange/core";
import { describe, expect, test } from "vitest";
import { defineFunction, defineNamespace, type ModSetting, t } from "../index.ts";
import { filesOf, languages, outputOf, type Twins } from "../languages.test-support.ts";
import { Harness } from "../testing/index.ts";

describe.each(languages)("in %s", (language) => {
  const run = (source: string | Twins, options = {}) => outputOf(language, source, options);
  const files = (source: string | Twins) => filesOf(language, source);
  const pick = <T>(lua: T, ts: T) => (language === "lua" ? lua : ts);
  /** A function of `p` and `name`. */
  const fn = (body: string) => pick(`function(p, name) ${body} end`, `(p, name) => { ${body} }`);
  const attempt = (call: string) =>
    pick(
      `print(select(2, pcall(function() return ${call} end)));`,
      `try { print(${call}) } catch (e) { print(e.message) };`,
    );
  const times = (count: number, body: string) =>
    pick(`for i = 1, ${count} do ${body} end;`, `for (let i = 1; i <= ${count}; i++) { ${body} };`);
  const local = pick("local", "const");
  const nil = pick("nil", "undefined");

  describe("wum.mod", () => {
    test("describes the mod", async () => {
      using host = new Harness();
      const source = "print(wum.mod.id, wum.mod.name, wum.mod.version, wum.mod.dir)";
      await host.load("Größe", files(source), { id: "m", name: "Мод", version: "1.2.3" });
      expect(host.printed("m")).toEqual([`m\tМод\t1.2.3\t${join(host.folder, "Größe")}`]);
    });

    async function reading(path: string, canReadFiles = true) {
      using host = new Harness();
      const outside = host.write("other", { "secret.txt": "secret" });
      const dir = host.write("m", { "data/ä.txt": "text", "big.bin": new Uint8Array((8 << 20) + 1) });
      symlinkSync(outside, join(dir, "folder-link"), "junction");
      const call = `wum.mod.readFile(${JSON.stringify(path.replace("OUTSIDE", outside))})`;
      await host.load("m", files(attempt(call)), { canReadFiles });
      return host.printed("m")[0];
    }

    test("reads the mod's files, with the permission", async () => {
      for (const path of ["data/ä.txt", "data\\ä.txt", "./data/../data/ä.txt"])
        expect(await reading(path)).toBe("text");
      expect(await reading("data/ä.txt", false)).toMatch(
        pick(/^nil\t.*permissions.filesystem/, /permissions.filesystem/),
      );
    });

    test.each([
      ["absent", "does not exist"],
      ["data", "is not a file"],
      ["big.bin", "larger than 8 MB"],
      ["../other/secret.txt", "outside"],
      ["data\\..\\..\\other\\secret.txt", "outside"],
      ["OUTSIDE/secret.txt", "outside"],
      ["C:secret.txt", "outside"],
      ["\\\\.\\C:\\x", "outside"],
      ["data/ä.txt:stream", "outside"],
      ["folder-link/secret.txt", "outside"],
      ["NUL", "device"],
      ["data/com1.txt", "device"],
      ["conin$", "device"],
    ])("refuses to read %s", async (path, reason) => {
      expect(await reading(path)).toContain(reason);
    });
  });

  describe("wum.log", () => {
    test("joins values with tabs, at each level, under the mod's id", async () => {
      using host = new Harness();
      const levels = ["debug", "info", "warn", "error"];
      await host.load("m", files(levels.map((level) => `wum.log.${level}("%s", 1.5, true, ${nil});`).join("")));
      expect(host.log.records.filter(({ cat }) => cat === "mod")).toMatchObject(
        levels.map((lvl) => ({ lvl, msg: `%s\t1.5\ttrue\t${nil}`, data: { mod: "m" } })),
      );
    });

    test("takes 200 records a second from each mod", async () => {
      using host = new Harness();
      await host.load("m", files(`${times(300, "print(i)")} wum.timers.after(1, ${fn('print("again")')})`));
      await host.load("quiet", files('print("heard")'));
      host.step(1, 1000);
      expect(host.printed("m").slice(199)).toEqual(["200", "again"]);
      expect(host.printed("quiet")).toEqual(["heard"]);
      expect(host.problems()).toEqual([expect.stringContaining("more than 200 records")]);
    });
  });

  describe("wum.events", () => {
    test("delivers a copy in the next frame, under the sender's prefix", async () => {
      const source = `${local} sent = ${pick("{ a = { 1 } }", "{ a: [1] }")};
        wum.events.on("mod.m.x", ${fn(`print(name, p.a[${pick(1, 0)}])`)});
        wum.events.on("mod.m.mod.other.x", ${fn("print(name)")});
        wum.events.emit("x", sent); wum.events.emit("mod.m.x", sent); wum.events.emit("mod.other.x");
        sent.a[${pick(1, 0)}] = 2; print("sent");`;
      expect(await run(source, { frames: 1 })).toEqual(["sent", "mod.m.x 1", "mod.m.x 1", "mod.m.mod.other.x"]);
    });

    test("refuses payloads that are not plain data", async () => {
      const cycle = `${local} c = {}; c.c = c;`;
      const payloads = [pick("{ f = print }", "{ f: print }"), "c", "5"];
      expect(await run(cycle + payloads.map((each) => attempt(`wum.events.emit("x", ${each})`)).join(""))).toEqual([
        expect.stringContaining("a function cannot be copied"),
        expect.stringContaining("contains itself"),
        expect.stringContaining("a table expected"),
      ]);
    });

    test("goes by load order, then subscription order, also after a reload", async () => {
      using host = new Harness();
      const source = times(2, `wum.events.on("melange.match.end", ${fn("print(wum.mod.id, i)")})`);
      await host.load("second", files(source), { order: 1 });
      await host.load("first", files(source), { order: 0 });
      host.sandbox.reload("first");
      host.sandbox.post("melange.match.end");
      host.step();
      const heard = host.log.records.filter(({ cat }) => cat === "mod").map(({ msg }) => msg);
      expect(heard).toEqual(["first\t1", "first\t2", "second\t1", "second\t2"]);
    });

    test("delivers 256 a frame and loses none", async () => {
      const source = `${pick("local", "let")} heard = 0; wum.events.on("mod.m.x", ${fn("heard = heard + 1")});
        wum.events.on("melange.frame", ${fn("print(p.frame, heard)")}); ${times(600, 'wum.events.emit("x")')}`;
      expect(await run(source, { frames: 3 })).toEqual(["1 256", "2 512", "3 600"]);
    });

    test("ends only the mod's own subscriptions, also from inside one", async () => {
      using host = new Harness();
      const once = `${pick("local", "let")} h; h = wum.events.on("melange.frame", ${fn("print(wum.events.off(h), wum.events.off(h))")}); print(h)`;
      await host.load("a", files(once));
      const [handle] = host.printed("a");
      await host.load(
        "b",
        files(`print(wum.events.off(${handle}), wum.timers.cancel(${handle}), wum.events.off(${nil}))`),
      );
      host.step(2);
      expect([host.printed("a"), host.printed("b")]).toEqual([[handle, "true\tfalse"], ["false\tfalse\tfalse"]]);
    });

    test("gives engine messages their fields, with vectors as arrays", async () => {
      using host = new Harness();
      const show = `print(p.damageEpicentre[${pick(3, 2)}], p.wormDamage, p.value)`;
      const empty = pick("print(next(p))", "print(Object.keys(p)[0])");
      await host.load(
        "m",
        files(`wum.events.on("Explosion", ${fn(show)}); wum.events.on("Weapon.Fired", ${fn(empty)})`),
      );
      const fields = { damageEpicentre: [1, 2, 3], wormDamage: 50, value: 7 };
      host.postFromEngine("Explosion", fields, ["damageEpicentre", "wormDamage"]);
      host.postFromEngine("Weapon.Fired");
      expect(host.postFromEngine("Worm.Damaged")).toBe(false);
      host.step();
      expect(host.printed("m")).toEqual([pick("3.0\t50.0\t7", "3\t50\t7"), nil]);
    });
  });

  describe("wum.timers", () => {
    test("run once, on a beat, on each frame, or not after a cancel", async () => {
      const source = `wum.timers.after(0.03, ${fn('print("once")')}); wum.timers.every(0.04, ${fn('print("beat")')});
        wum.timers.every(0, ${fn('print(".")')}); print(wum.timers.cancel(wum.timers.after(0, ${fn('print("no")')})));`;
      expect((await run(source, { frames: 5 })).join(" ")).toBe("true . once . beat . . beat .");
    });

    test("name the argument that is wrong", async () => {
      expect(await run(attempt("wum.timers.after(1, 2)"))).toEqual([
        expect.stringContaining("bad argument #2 (fn) to wum.timers.after: a function expected, got number"),
      ]);
    });
  });

  describe("wum.config", () => {
    const settings: ModSetting[] = [
      { key: "on", type: "bool", default: true },
      { key: "count", type: "int", default: 3, min: 1, max: 5 },
      { key: "scale", type: "float", default: 1, min: 0.5, max: 2 },
      { key: "title", type: "string", default: "Привет" },
      { key: "side", type: "enum", options: ["left", "right"] },
    ];
    const showAll = `print(${[...settings, { key: "absent" }].map(({ key }) => `wum.config.get("${key}")`)});`;

    test("gives the defaults in their types, and writes nothing", async () => {
      using host = new Harness();
      await host.load("m", files(showAll), { settings });
      host.ini.save();
      expect(host.printed("m")).toEqual([`true\t3\t${pick("1.0", "1")}\tПривет\tleft\t${nil}`]);
      expect(() => readFileSync(join(host.folder, "Melange.ini"))).toThrow("ENOENT");
    });

    test("reads [Mod.<id>] as people write it, and falls back on a bad value", async () => {
      using host = new Harness();
      writeFileSync(
        join(host.folder, "Melange.ini"),
        "\uFEFF[mod.M]\r\nON = false\r\ncount=9\r\nscale=1.5 ; big\r\nside=Right\r\n",
      );
      await host.load("m", files(showAll), { settings });
      expect(host.printed("m")).toEqual([`false\t3\t1.5\tПривет\tright\t${nil}`]);
    });

    test("stores good values and raises on bad ones", async () => {
      using host = new Harness();
      const good = ['"on", false', '"count", 4.0', '"scale", 2', '"title", " a "', '"side", "right"'];
      const bad = [
        '"absent", 1',
        '"on", 1',
        '"count", 6',
        '"count", 2.5',
        '"scale", "1"',
        '"scale", 0/0',
        '"side", "up"',
        '"title", "a\\n[X]"',
        '"title", {}',
      ];
      const source = [
        ...good.map((args) => `wum.config.set(${args});`),
        ...bad.map((args) => attempt(`wum.config.set(${args})`)),
      ];
      await host.load("m", files(source.join("\n") + showAll), { settings });
      host.ini.save();
      expect(host.printed("m")).toEqual([
        ...bad.map(() => expect.stringContaining("wum.config.set: ")),
        `false\t4\t${pick("2.0", "2")}\t a \tright\t${nil}`,
      ]);
      const saved = readFileSync(join(host.folder, "Melange.ini"), "utf8").trim().split(/\r?\n/);
      expect(saved).toEqual(["[Mod.m]", "on=0", "count=4", "scale=2", 'title=" a "', "side=right"]);
    });

    test("tells only that mod of a change made from outside", async () => {
      using host = new Harness();
      const source = `wum.events.on("melange.setting", ${fn("print(p.key, p.value, wum.config.get(p.key))")})`;
      for (const id of ["m", "other"]) await host.load(id, files(source), { settings });
      for (const value of [2, 2]) host.modSettings.set({ id: "m", settings }, "scale", value);
      expect(() => host.modSettings.set({ id: "m", settings }, "scale", 3)).toThrow(SettingError);
      host.step();
      expect([host.printed("m"), host.printed("other")]).toEqual([[pick("scale\t2.0\t2.0", "scale\t2\t2")], []]);
    });
  });

  test("-1, 0xFFFFFFFF and 2^53 cross intact through calls, events and storage", async () => {
    const echo = defineFunction({ doc: "", params: [["n", t.integer]], returns: t.integer, run: (_mod, n) => n });
    const numbers = ["-1", "4294967295", "9007199254740992", "-9007199254740992"];
    const source = `wum.events.on("mod.m.n", ${fn('wum.storage.set("n", p.n); print(wum.storage.get("n"))')});
      ${numbers.map((n) => `wum.events.emit("n", { n ${pick("=", ":")} wum.x.echo(${n}) });`).join("")}`;
    expect(await run(source, { namespaces: [defineNamespace("x", "", { echo })], frames: 1 })).toEqual(numbers);
  });

  describe("faults and reloads", () => {
    const fail = pick('error("boom")', 'throw new Error("boom")');

    test("a callback is off after three faults, and the mod's others go on", async () => {
      const output = await run(`wum.timers.every(0, ${fn(fail)}); wum.timers.every(0, ${fn('print("on")')})`, {
        frames: 5,
      });
      expect(output).toEqual([
        ...new Array(5).fill("on"),
        ...new Array(2).fill(`m failed: main.${language}:1: boom`),
        expect.stringMatching(/boom\. That callback has failed 3 times and is now off\. Update/),
      ]);
    });

    test("the new version runs first, then the old one's handles go, then onReload gets keep", async () => {
      using host = new Harness();
      const version = (label: string) => `print("${label} starts"); wum.mod.keep.from = "${label}";
        wum.mod.onReload = ${fn(`print("${label} inherits", p.from, wum.storage.get("k"))`)};
        wum.events.on("melange.reload", ${fn(`print("${label} hears", p.id)`)});`;
      await host.load("m", files(`${version("one")} wum.storage.set("k", 1)`));
      expect((await host.load("m", files(`${version("bad")}\n${fail}`))).error).toMatch(/:4: boom.*keeps running/);
      await host.load("m", files(version("two")));
      host.step();
      expect(host.printed("m")).toEqual([
        "one starts",
        "bad starts",
        "two starts",
        "two inherits\tone\t1",
        "two hears\tm",
      ]);
    });

    test("after 500 reloads each handler runs once", async () => {
      using host = new Harness();
      const source = `wum.events.on("melange.frame", ${fn('print("frame")')}); wum.timers.every(0, ${fn('print("timer")')});
        wum.events.on("Weapon.Fired", ${fn('print("fired")')});`;
      await host.load("m", files(source));
      for (let count = 0; count < 500; count++) host.sandbox.reload("m");
      host.postFromEngine("Weapon.Fired");
      host.step();
      expect([...host.printed("m"), ...host.problems()]).toEqual(["fired", "frame", "timer"]);
      host.sandbox.unload("m");
      expect(host.postFromEngine("Weapon.Fired")).toBe(false);
    });
  });
});

test("Lua and TypeScript mods hear each other, and Lua's numbers and bytes stay as they were", async () => {
  using host = new Harness();
  await host.load("l", {
    "main.lua": `wum.events.on("mod.t.x", function(p) print(p.list[1], p.list[2], p.text) end)
      wum.events.on("mod.l.x", function(p) print(p.whole, p.big, p.bytes == "\\xff\\0", p.mixed[5], p.mixed["a\\0b"]) end)
      wum.events.emit("x", { whole = 2.0, big = math.maxinteger, bytes = "\\xff\\0", mixed = { [5] = 1, ["a\\0b"] = 2 }, list = { "é" } })`,
  });
  await host.load("t", {
    "main.ts": `wum.events.on("mod.l.x", (p) => console.log(p.whole, p.list, p.mixed[5]));
      wum.events.emit("x", { list: [1, 2.5], text: "虫" });`,
  });
  host.step();
  expect(host.printed("l")).toEqual(["2.0\t9223372036854775807\ttrue\t1\t2", "1\t2.5\t虫"]);
  expect(host.printed("t")).toEqual(['2\t["é"]\t1']);
});
