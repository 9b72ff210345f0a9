import { expect, test } from "vitest";
import { openStack, tintIni } from "./stack.test-support.ts";

const mods = {
  demo: { "postfx/tint/effect.ini": tintIni },
  other: {
    "postfx/fog/effect.ini": tintIni.replace("order=10", "stage=Final\nenabled=1"),
    "postfx/bad/effect.ini": "?",
  },
};

async function run(entry, script) {
  const opened = openStack(mods);
  await opened.host.load("demo", { [entry]: script });
  expect(opened.host.problems()).toEqual([]);
  return { ...opened, printed: opened.host.printed("demo").map((line) => line.replaceAll("\t", " ")) };
}

test("Lua reads every effect, and gets exactly the floats it asks for", async () => {
  const { printed } = await run(
    "main.lua",
    `local fx = wum.postfx
    for _, e in ipairs(fx.list()) do print(e.id, e.title, e.stage, e.order, e.enabled, e.failed, e.own) end
    print(fx.getParam("other/fog", "sunDir"))
    print(fx.getParam("other/fog", "SUNDIR", 5))
    print(select("#", fx.getParam("demo/tint", "gain", 99)), fx.getParam("other/fog", "none"))
    print(fx.setTransient("demo/tint", "slot", 16777215, -1e9, 0.25, 7, 8, 9), fx.getParam("demo/tint", "slot", 4))
    print(fx.setTransient("demo/tint", "sunDir", {9, 0/0}), fx.getParam("demo/tint", "sunDir", 3))
    print(fx.setTransient("demo/none", "gain", 1), fx.setParam("demo/tint", "none", 1), fx.enable("demo/none", true))`,
  );
  expect(printed).toEqual([
    "other/bad bad PostWorld 0 false true false",
    "demo/tint Tint PostWorld 10 false false true",
    "other/fog Tint Final 0 true false false",
    "1.0",
    "1.0 2.0 3.0 0.0 0.0",
    "16 nil",
    "true 16777215.0 -1000000000.0 0.25 7.0",
    "true 9.0 2.0 3.0",
    "false false false",
  ]);
});

test("a mod cannot change another's effect, or set nothing", async () => {
  const { printed, stack } = await run(
    "main.lua",
    `print(select(2, pcall(wum.postfx.enable, "other/fog", false)))
    print(select(2, pcall(wum.postfx.setTransient, "other/fog", "gain", 1)))
    print(select(2, pcall(wum.postfx.setParam, "demo2/x", "gain", 1)))
    print(select(2, pcall(wum.postfx.setParam, "demo/tint", "gain")))
    print(select(2, pcall(wum.postfx.setParam, "demo/tint", "gain", {})))`,
  );
  const own = expect.stringContaining('only its own effects, whose ids start with "demo/"');
  expect(printed).toEqual([own, own, own, expect.stringContaining("got nil"), expect.stringContaining("empty")]);
  expect(stack.get("other/fog").row).toMatchObject({ enabled: true, params: { gain: [0.5] } });
});

test("TypeScript saves what setParam and enable change, and nothing transient", async () => {
  const { printed, close } = await run(
    "main.ts",
    `const { postfx } = wum;
    postfx.enable("demo/tint", true);
    postfx.setTransient("demo/tint", "gain", 4);
    postfx.setTransient("demo/tint", "sunDir", 7, 7, 7);
    postfx.setParam("demo/tint", "sunDir", [0.1, 0.2]);
    wum.log.info(JSON.stringify([postfx.getParam("demo/tint", "gain"), postfx.getParam("demo/tint", "sunDir", 3)?.[2]]));
    wum.log.info(postfx.getParam("demo/tint", "none"));`,
  );
  expect(printed).toEqual(["[[4],7]", "undefined"]);
  expect(close().trim().split(/\r?\n/)).toEqual(["[MiragePostFX]", "demo/tint.sunDir=0.1,0.2,3", "Stack=demo/tint::1"]);
});
