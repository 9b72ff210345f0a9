import { Commands } from "@melange/core";
import { TestOverlay } from "@melange/overlay/testing";
import { Harness, vmGuard } from "@melange/sandbox/testing";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { hostModule, type RawGame, unsafeNamespace } from "./index.ts";
import { decodeNumbers, encodeNumber } from "./raw-values.ts";

const base = 0x40_0000;
const granted = { isGranted: () => true };

function start() {
  const guard = vmGuard();
  const host = new Harness({ guard });
  onTestFinished(() => host[Symbol.dispose]());
  const page = new Uint8Array(4096);
  const holds = (address: number, length: number) => address >= base && address + length <= base + page.length;
  const calls: unknown[] = [];
  const game: RawGame = {
    base,
    build: { label: "test", known: false },
    read: (address, length) =>
      holds(address, length) ? page.slice(address - base, address - base + length) : undefined,
    write(address, bytes) {
      if (holds(address, bytes.length)) page.set(bytes, address - base);
      return holds(address, bytes.length);
    },
    call: (...call) => calls.push(call),
  };
  const [commands, overlay] = [new Commands(host.log.category("commands")), new TestOverlay()];
  host.sandbox.addNamespace(unsafeNamespace(game, host.log.category("deepdesert")));
  host.sandbox.addModule(hostModule({ sandbox: host.sandbox, commands, overlay, guard }));
  return { host, page, calls, commands, overlay };
}

describe("wum.unsafe", () => {
  test("is absent unless asked for, and raises until granted, with each refusal logged", async () => {
    const { host, calls } = start();
    const script = `if not wum.unsafe then return print("absent") end
      local u = wum.unsafe
      for _, call in ipairs { { u.read, ${base}, "u8" }, { u.write, ${base}, "u8", 1 }, { u.call, 1, "cdecl" }, { u.base }, { u.build } } do
        print(select(2, pcall(table.unpack(call))):match("Deep Desert not granted"))
      end`;
    await host.load("plain", { "main.lua": script });
    await host.load("asks", { "main.lua": script }, { isGranted: () => false });
    await host.load(
      "ts",
      { "main.ts": "for (let i = 0; i < 500; i++) try { wum.unsafe.base(); } catch {}" },
      { isGranted: () => false },
    );
    expect([host.printed("plain"), host.printed("asks"), calls]).toEqual([
      ["absent"],
      Array(5).fill("Deep Desert not granted"),
      [],
    ]);
    expect([host.log.find("asks: wum.unsafe").length, host.log.find("ts: wum.unsafe").length]).toEqual([5, 100]);
  });

  test("keeps Lua's integers, floats and bytes apart", async () => {
    const { host, calls } = start();
    const script = `local u, at = wum.unsafe, ${base}
      u.write(at, "f64", 2) print(u.read(at, "f64"))
      u.write(at, "ptr", math.mininteger + 5) print(u.read(at, "ptr"))
      u.write(at, "bytes", "\\255\\0\\200") print(u.read(at, "bytes", 3):byte(1, -1))
      u.write(at + 4093, "cstr", "hi") print(u.read(at + 4093, "cstr"), #u.read(at, "bytes", 0))
      u.write(at + 4095, "u8", 33) print(pcall(u.read, at + 4093, "cstr"))
      u.call(7, "thiscall:f64", 1, 1.0, true, nil, "a")`;
    await host.load("m", { "main.lua": script }, granted);
    expect(host.printed("m")).toEqual([
      "2.0",
      "5",
      "255\t0\t200",
      "hi\t0",
      expect.stringMatching(/^false.*access violation/),
    ]);
    expect(calls).toEqual([[7, "thiscall", true, [1, 0x3f80_0000, 1, 0, Uint8Array.of(97, 0)]]]);
  });

  test.each([
    ['read(-1, "u8")', "an address from 0"],
    ['read(1, "u64")', "one of"],
    ['read(1, "u8", 5000)', "from 1 to 4096"],
    ['read(1, "bytes")', "n must be"],
    ['write(1, "u8", 0.5)', "an integer expected"],
    ['write(1, "bytes", [256])', "a list of bytes"],
    ['call(1, "fastcall")', "convention must be"],
    ['call(1, "thiscall")', "the object first"],
    ['call(1, "cdecl", {})', "an argument must be"],
    ['call(1, "cdecl", 1, 2, 3, 4, 5, 6, 7, 8, 9)', "at most 8"],
  ])("refuses %s", async (call, message) => {
    const { host, calls } = start();
    expect((await host.load("m", { "main.ts": `wum.unsafe.${call};` }, granted)).error).toContain(message);
    expect(calls).toEqual([]);
  });

  test("an integer is written as its low bits", async () => {
    const widths = fc.constantFrom(["u8", 8], ["i8", 8], ["u16", 16], ["i16", 16], ["u32", 32], ["i32", 32]);
    await fc.assert(
      fc.property(widths, fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), ([type, bits], value) => {
        const expected = Number(type[0] === "u" ? BigInt.asUintN(bits, value) : BigInt.asIntN(bits, value));
        const given = Number.isSafeInteger(Number(value)) ? Number(value) : value;
        expect(decodeNumbers(type, encodeNumber(type, given))).toEqual([expected]);
      }),
      { seed: 1 },
    );
  });
});

describe("melange:host", () => {
  const provider = (word: string, more = "") => ({
    "main.ts": `import { addNamespace, addPanel, addVerb } from "melange:host";
      addNamespace("lib", {
        say(list: number[]) { return { text: "${word} " + this.caller, sum: list[0] + list[1] }; },
        fail() { throw new Error("not so"); },
        leak: () => ({ escape: () => 1 }),
      });
      addNamespace("secret", { get: () => 1 }, { deepDesertOnly: true });
      addVerb("lib.say", "Says it.", (text) => "${word} " + text);
      addVerb("lib.later", "Waits.", async () => { await wum.events.next("melange.frame"); return [1]; });
      addPanel("Lib", (ui) => ui.tabs("t", { One: () => ui.text("${word}") }));
      ${more}`,
  });
  const user = `wum.events.on("melange.frame", function()
    local ok, result = pcall(wum.lib.say, { 1, 2.0 })
    print(ok and result.text .. " " .. result.sum or result)
  end)`;

  test("what a mod adds passes to its next version, outlives a failed one, and goes with it", async () => {
    const { host, commands, overlay } = start();
    await host.load("lib", provider("one"), granted);
    await host.load("user", { "main.lua": user });
    const look = async () => {
      host.step();
      const panels = [...overlay.panels].map(() => overlay.panelUi("Lib").frame());
      return [host.printed("user").at(-1), ((await commands.runLine("lib.say x y")) as any).result, ...panels];
    };
    expect(await look()).toEqual(["one user 3", "one x y", "One\none"]);
    await host.load("lib", provider("two"), granted);
    await host.load("lib", provider("three", "throw 1;"), granted);
    expect(await look()).toEqual(["two user 3", "two x y", "One\ntwo"]);
    expect(host.log.find("is hidden")).toEqual([]);

    const answered = commands.runLine("lib.later");
    host.step();
    expect(await answered).toMatchObject({ result: [1] });
    const cutShort = commands.runLine("lib.later");
    host.sandbox.unload("lib");
    expect(await cutShort).toMatchObject({ error: "lib stopped before it answered." });
    expect(await look()).toEqual([expect.stringContaining("lib, which adds it, is not running"), undefined]);
  });

  test("a caller gets errors and copies, never a function, and cannot wear the provider out", async () => {
    const { host } = start();
    await host.load("lib", provider("one"), granted);
    const script = `for (const name of ["fail", "fail", "fail", "fail", "leak"])
        try { wum.lib[name](); } catch (error) { console.log(error instanceof Error, error.message); }
      console.log(wum.lib.say([1, 1]) instanceof Object, wum.secret);`;
    await host.load("user", { "main.ts": script });
    expect(host.printed("user")).toEqual([
      ...Array(4).fill("true\twum.lib.fail: not so"),
      "true\twum.lib.leak: a function cannot be passed",
      "true\tundefined",
    ]);
  });

  test("a mod cannot replace what Melange or another mod offers", async () => {
    const { host, commands } = start();
    const script = `import { addNamespace, addVerb } from "melange:host";
      addVerb("help", "Mine.", () => 1);
      try { addNamespace("log", { info() {} }); } catch (error) { console.log(error.message); }`;
    await host.load("m", { "main.ts": script }, granted);
    expect(host.printed("m")).toEqual(["wum.log.info is declared twice."]);
    expect(await commands.runLine("help")).toMatchObject({ result: [{ verb: "help" }] });
  });
});
