import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";
import { gameFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";

const asks = { permissions: { unsafe: true } };
const documented = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "docs/deep-desert.md"), "utf8"))![1]!;

test("in the running game, granted mods reach memory and code, and all is undone with them", async () => {
  const dirs = {
    lua: modFolder("lua", { "main.lua": "" }, { ...asks, optional: ["counter"] }),
    ts: modFolder("ts", { "main.ts": "" }, asks),
    counter: modFolder("counter", { "main.ts": documented }, asks),
  };
  const settings = { "Thumper.AutoGrantDeepDesert": 1, "Sandbox.HotReload": 0 };
  const game = await startGame(gameFolder({ mods: Object.values(dirs), settings }), { noDraw: true });
  let runs = 0;

  /** Reloads a mod with this source, and gives what it passed to `say`. */
  async function run(language: "lua" | "ts", source: string) {
    const mark = `run-${++runs}:`;
    const head = {
      lua: `local u = wum.unsafe local function say(...) print("${mark}", ...) end`,
      ts: `import * as n from "melange:native"; const u = wum.unsafe, say = (...values) => console.log("${mark}", ...values);`,
    };
    writeFileSync(join(dirs[language], `main.${language}`), `${head[language]} ${source}`);
    await game.ask(`thumper.reload ${language}`);
    return (await game.ask<string[]>(`log.find ${mark}`)).map((line) => line.split("\t").slice(1).join(" "));
  }

  // echo(x) returns x, and lies in a page of its own; twice(float x) follows it.
  const [addresses] = await run(
    "ts",
    `const page = u.call(n.findExport("kernel32", "VirtualAlloc"), "stdcall", 0, 4096, 0x3000, 0x40);
    u.write(page, "bytes", Uint8Array.of(0x55, 0x8b, 0xec, 0x8b, 0x45, 0x08, 0x5d, 0xc3));
    u.write(page + 16, "bytes", [0xd9, 0x44, 0x24, 0x04, 0xd8, 0xc0, 0xc3]);
    say(page, n.findExport("kernel32", "lstrlenA"));`,
  );
  const [page, strlen] = addresses!.split(" ").map(Number) as [number, number];
  const [twice, data] = [page + 16, page + 64];

  expect(
    await run(
      "lua",
      `say(u.base(), u.read(u.base(), "cstr", 2), u.build())
      say(u.write(${data}, "i32", -1), u.read(${data}, "u32"), u.read(${data}, "i16", 2)[2])
      say(u.call(${page}, "cdecl", -1), u.call(${twice}, "cdecl:f32", 1.0), u.call(${strlen}, "stdcall", "Größe"))
      for _, wrong in ipairs { { u.read, 0, "u8" }, { u.read, ${page + 4095}, "u16" }, { u.write, 0x401000, "u8", 0 },
          { u.call, 8, "cdecl" }, { u.call, ${page}, "stdcall", 1 } } do
        say(select(2, pcall(table.unpack(wrong))))
      end`,
    ),
  ).toEqual([
    "4194304 MZ stand-in true",
    "true 4294967295 -1",
    "4294967295 2.0 7",
    expect.stringContaining("wum.unsafe.read: access violation at 0x0"),
    expect.stringContaining("access violation"),
    expect.stringContaining("wum.unsafe.write: access violation at 0x401000"),
    expect.stringMatching(/exception 0xc0000005/i),
    expect.stringContaining("popped 0 bytes"),
  ]);
  expect(await game.ask("log.find lua: wum.unsafe")).toHaveLength(5);

  const site = `{ address: ${page}, startsWith: "55 8b ec", convention: "cdecl", params: [n.i32], returns: n.i32 }`;
  const echo = async () =>
    (await run("lua", `say(u.call(${page}, "cdecl", 5), u.call(${twice}, "cdecl:f64", 3.0))`))[0];
  // With "d8 c8" the second function squares.
  const meddling = (add: number) => `
    n.hookFunction(${site}, { onEnter: (call) => call.setArg(0, call.arg(0) + ${add}), onLeave(call) { call.result *= 10; } });
    n.patchBytes({ address: ${twice + 4}, startsWith: "d8 c0" }, [0xd8, 0xc8]);`;
  expect(
    await run("ts", `${meddling(1)} say(n.nativeFunction(${site})(1), u.call(${twice}, "cdecl:f32", { f32: 4 }));`),
  ).toEqual(["20 16"]);
  await run("ts", meddling(2));
  expect(await echo()).toBe("70 9.0");
  await expect(run("ts", `${meddling(3)} throw new Error("no");`)).rejects.toThrow("previous version keeps running");
  expect(await echo()).toBe("70 9.0");

  expect(
    await run(
      "ts",
      `const Pair = n.struct("Pair", { a: n.field(0, n.u16), b: n.field(4, n.f32) });
      Object.assign(Pair.at(n.memory, ${data}), { a: 7, b: 0.5 });
      const signature = { convention: "cdecl", params: [n.pointerTo(Pair)], returns: n.f32 };
      const sum = n.nativeCallback(signature, (pair) => pair.a + pair.b);
      say(u.call(sum.address, "cdecl:f32", ${data}), u.call(sum.address, "cdecl:f32", 0), u.read(${data}, "bytes", 2));
      const hook = n.hookInstruction({ address: ${page + 3}, startsWith: "8b 45 08" }, (cpu) => n.memory.setU32(cpu.ebp + 8, 42));
      say(u.call(${page}, "cdecl", 1), (hook.dispose(), u.call(${page}, "cdecl", 1)));
      for (const wrong of [() => n.memory.u32(${page + 4096}), () => (Pair.at(n.memory, 0x401000).a = 1),
          () => n.hookFunction({ ...${site}, startsWith: "90" }, {})])
        try { wrong(); } catch (error) { say(error.message); }
      n.hookFunction(${site}, { onEnter() { for (;;); } });`,
    ),
  ).toEqual([
    "7.5 0 [7,0]",
    "42 1",
    expect.stringContaining("cannot be read"),
    expect.stringContaining("cannot be written"),
    expect.stringContaining("is 55, not 90"),
  ]);
  await game.ask("mods.revokeDeepDesert ts");
  expect(await echo()).toBe("5 6.0");

  // The example of docs/deep-desert.md.
  await game.ask("wait 3");
  expect(await game.ask("counter.show")).toEqual({ frames: expect.toSatisfy((frames) => frames >= 3), magic: 0x5a4d });
  expect(await run("lua", "say(math.type(wum.counter and wum.counter.frames()))")).toEqual(["integer"]);

  // A handler that never returns is stopped, in a hook that the game itself runs into.
  writeFileSync(join(dirs.counter, "main.ts"), documented.replace("void frames++", "{ for (;;); }"));
  await game.ask("thumper.reload counter");
  await game.ask("wait 3");
  expect(await game.ask("log.find counter was stopped")).toHaveLength(1);
  await expect(game.ask("counter.show")).rejects.toThrow("no verb");
  expect(await game.quit()).toBe(0);
});
