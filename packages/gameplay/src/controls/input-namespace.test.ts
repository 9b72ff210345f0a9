import { Harness } from "@melange/sandbox/testing";
import { expect, onTestFinished, test } from "vitest";
import { ControlsView, inputNamespace } from "./input-namespace.ts";
import { gameOptions } from "./options.ts";

const [key, joypad, button] = [0, 2, 5];

function setUp(bound: [message: string, type: number, code: number][] = []) {
  const view = new ControlsView();
  view.smoothMouse = true;
  view.groups = {
    active: () => ["InGame", "WormFirstPersonAiming"],
    mappings: (wanted) =>
      bound.flatMap(([message, type, code]) => (type === wanted ? ({ message, view: { code } } as never) : [])),
  };
  const host = new Harness({ namespaces: [inputNamespace(view)] });
  onTestFinished(() => host[Symbol.dispose]());
  const run = async (id: string, file: string, source: string) => {
    const before = host.printed(id).length;
    const { error } = await host.load(id, { [file]: source });
    return error ?? host.printed(id).slice(before).join("\n").replaceAll("\t", " ");
  };
  const lua = (source: string, id = "lua") => run(id, "main.lua", `local i = wum.input ${source}`);
  const ts = (source: string) => run("ts", "main.ts", `const i = wum.input, print = wum.log.info; ${source}`);
  return { view, host, lua, ts };
}

const printOptions = `local o = i.options()
  print(o.cameraInvertY, o.aimInvertY, o.blimpInvert, o.cameraSensitivity, o.aimSensitivity, o.smoothMouse)`;

test("groups are listed by name, and what later versions have is nil", async () => {
  const { lua, ts } = setUp();
  expect(await lua("print(#i.groups(), i.groups()[2], i.cursor, i.region)")).toBe("2 WormFirstPersonAiming nil nil");
  expect(await ts("print(i.groups());")).toBe('["InGame","WormFirstPersonAiming"]');
});

test("a binding is the first key with a name, or else the first mouse button", async () => {
  const { lua } = setUp([
    ["a", button, 0],
    ["a", key, 0xfe],
    ["a", key, 0x10],
    ["a", key, 0x11],
    ["b", button, 1],
    ["b", button, 2],
    ["c", joypad, 0x10],
  ]);
  expect(await lua('print(i.binding("a"), i.binding("b"), i.binding("c"), i.binding("A"))')).toBe("Q MMB nil nil");
});

test("keys have short labels", async () => {
  const codes = [0x39, 0x1d, 0x9d, 0x2a, 0x36, 0x38, 0xb8, 0x1c, 0x01, 0x0e, 0x3a, 0x3b, 0x47];
  const { ts } = setUp(codes.map((code) => [`${code}`, key, code]));
  expect(await ts(`print(...[${codes}].map((code) => i.binding(String(code))));`)).toBe(
    "Space Ctrl RCtrl Shift RShift Alt RAlt Enter Esc Backspace Caps F1 Numpad7",
  );
});

test("options are replaced whole, clamped, and cleared by nil", async () => {
  const { lua } = setUp();
  expect(await lua(printOptions)).toBe("game game false 1.0 1.0 true");
  expect(
    await lua(`print(i.setOptions{ cameraInvertY = "standard", aimInvertY = "inverted", blimpInvert = true,
        cameraSensitivity = 9, aimSensitivity = -1, smoothMouse = false }) ${printOptions}
      i.setOptions{ aimSensitivity = 2, cameraSensitivity = 0/0 } ${printOptions}
      print(i.setOptions(nil)) ${printOptions}`),
  ).toBe(
    "true\nstandard inverted true 3.0 0.25 true\ngame game false 1.0 2.0 true\ntrue\ngame game false 1.0 1.0 true",
  );
});

test.each([
  ["cameraInvertY", '"sideways"'],
  ["aimInvertY", "true"],
  ["blimpInvert", "1"],
  ["aimSensitivity", '"2"'],
])("%s = %s raises in both languages, and changes nothing", async (name, value) => {
  const { view, lua, ts } = setUp();
  expect(await lua(`i.setOptions{ cameraSensitivity = 2, ${name} = ${value} }`)).toContain(`${name}: `);
  expect(await ts(`i.setOptions({ cameraSensitivity: 2, ${name}: ${value} });`)).toContain(`${name}: `);
  expect(view.options.current).toEqual(gameOptions);
});

test("the last caller wins, until it is unloaded", async () => {
  const { view, host, lua, ts } = setUp();
  await lua("i.setOptions{ aimSensitivity = 2 }");
  await ts("i.setOptions({ cameraSensitivity: 3 });");
  expect(view.options.current).toEqual({ ...gameOptions, cameraSensitivity: 3 });
  host.sandbox.unload("ts");
  expect(view.options.current).toEqual({ ...gameOptions, aimSensitivity: 2 });
  host.sandbox.unload("lua");
  expect(view.options.current).toEqual(gameOptions);
});

test("a reload keeps the options of the version that runs afterwards", async () => {
  const { view, lua } = setUp();
  await lua("i.setOptions{ aimSensitivity = 2 }");
  await lua("i.setOptions{ aimSensitivity = 3 }");
  expect(await lua("i.setOptions{ aimSensitivity = 0.5 } error('oops')")).toContain("oops");
  expect(view.options.current.aimSensitivity).toBe(3);
});

test("without Controls, groups are refused and options are only remembered", async () => {
  const { view, lua, ts } = setUp([["a", key, 0x10]]);
  Object.assign(view, { groups: undefined, smoothMouse: false });
  expect(await lua(`print(i.groups()) print(i.binding("a"), i.setOptions{ aimSensitivity = 2 }) ${printOptions}`)).toBe(
    "nil unavailable\nnil true\ngame game false 1.0 2.0 false",
  );
  expect(await ts("print(i.groups(), i.options().aimSensitivity);")).toBe("undefined 2");
});
