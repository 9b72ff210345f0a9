import { Harness } from "@melange/sandbox/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { TestOverlay } from "../testing/test-overlay.ts";
import { type Menu, type MenuLeaf, menuTree } from "./menu-tree.ts";
import { uiNamespace } from "./ui-namespace.ts";

describe.each(["lua", "ts"] as const)("wum.ui in %s", (language) => {
  const pick = <Value>(lua: Value, ts: Value) => (language === "lua" ? lua : ts);
  const fn = (body: string) => pick(`function() ${body} end`, `() => { ${body} }`);
  const fail = pick('error("boom")', 'throw new Error("boom")');
  /** Logs the results of a call. */
  const show = (call: string) => pick(`wum.log.info(${call});`, `wum.log.info(...[${call}].flat());`);
  /** Logs "ok", or what the call raised. */
  const attempt = (call: string) =>
    pick(
      `do local ok, why = pcall(function() ${call} end) wum.log.info(ok and "ok" or why) end `,
      `try { ${call}; wum.log.info("ok") } catch (error) { wum.log.info(error.message) } `,
    );

  function setUp() {
    const overlay = new TestOverlay();
    const host = new Harness({ namespaces: [uiNamespace(overlay, overlay.keys)] });
    onTestFinished(() => host[Symbol.dispose]());
    const load = (source: string, id = "demo") =>
      host.load(id, { [`main.${language}`]: source }, { name: `${id} mod` });
    const printed = (id = "demo") => host.printed(id).map((line) => line.replaceAll("\t", " "));
    const leaves = (entries = menuTree(overlay), path = ""): [string, MenuLeaf][] =>
      entries.flatMap((entry: Menu | MenuLeaf) =>
        "entries" in entry ? leaves(entry.entries, `${path}${entry.label} > `) : [[path + entry.label, entry]],
      );
    const menus = () => Object.fromEntries(leaves());
    /** Loads a panel of this body. */
    const panel = async (body: string) => {
      expect(await load(`wum.ui.panel("p", "P", ${fn(body)})`)).toEqual({ state: "running" });
      return overlay.panelUi("P");
    };
    return { overlay, host, load, printed, menus, panel };
  }

  test("a panel is listed under View and the mod's name, a slash adds a level, and it starts closed", async () => {
    const { load, menus } = setUp();
    await load(`wum.ui.panel("a", "Tools/Grid", ${fn("")}); wum.ui.panel("b", "Kills / deaths", ${fn("")}, true)`);
    const checks = () => Object.entries(menus()).map(([path, leaf]) => [path, leaf.checked()]);
    expect(checks()).toEqual([
      ["View > demo mod > Kills / deaths", true],
      ["View > demo mod > Tools > Grid", false],
    ]);
    for (const leaf of Object.values(menus())) leaf.run();
    expect(checks().map(([, open]) => open)).toEqual([false, true]);
  });

  test.each([
    ['button("W")', undefined, "false", "true"],
    ['checkbox("W", false)', undefined, "false false", "true true"],
    ['sliderFloat("W", 0.1, 0, 2)', 1, "0.1 false", pick("1.0 true", "1 true")],
    ['sliderInt("W", 3, -5, 5)', -1, "3 false", "-1 true"],
    ['inputText("W", "Zoë")', "Червяк", "Zoë false", "Червяк true"],
    [`combo("W", 1, ${pick('{"a", "b"}', '["a", "b"]')})`, "b", "1 false", "2 true"],
  ])("%s gives its value and whether it changed", async (call, value, before, after) => {
    const { panel, printed } = setUp();
    (await panel(show(`wum.ui.${call}`))).set("W", value);
    expect(printed()).toEqual([after, before]);
  });

  test("the other widgets are drawn in order, with their arguments", async () => {
    const { panel, printed } = setUp();
    const ui = await panel(
      `wum.ui.text(12); wum.ui.sameLine(); wum.ui.separator(); wum.ui.spacing(); wum.ui.progressBar(0.5, "half");
       wum.ui.inputText("a", "", 8); wum.ui.inputText("b", "", 1e9); ${show('wum.ui.collapsingHeader("More")')}`,
    );
    ui.frame();
    expect(ui.widgets.map(({ kind }) => kind).join(" ")).toBe(
      "text sameLine separator spacing progressBar inputText inputText collapsingHeader",
    );
    expect([ui.find("12")?.kind, ui.find("half")?.value]).toEqual(["text", 0.5]);
    expect([ui.find("a")?.options, ui.find("b")?.options]).toEqual([{ maxLength: 8 }, { maxLength: 65_536 }]);
    expect(printed()).toEqual(["true"]);
  });

  test("a widget raises outside a panel function", async () => {
    const { load, overlay, printed } = setUp();
    const use = attempt('wum.ui.text("x")');
    await load(`${use} wum.ui.panel("p", "P", ${fn(fail)}); wum.ui.menu("M", ${fn(use)})`);
    overlay.panelUi("P").frame();
    overlay.choose("Mods/demo mod/M");
    expect(printed()).toEqual(Array(2).fill(expect.stringContaining("only inside a panel's function")));
  });

  test("a panel that has failed three times shows a notice instead", async () => {
    const { panel, host } = setUp();
    const ui = await panel(`wum.ui.text("before"); ${fail}`);
    expect([ui.frame(), ui.frame(), ui.frame()]).toEqual(["before", "before", "before"]);
    expect(ui.frame()).toMatch(/^This panel is off.*\n.*author of demo mod/);
    expect(host.problems().at(-1)).toContain("failed 3 times");
  });

  test("a menu item is under Mods and the mod's name, and shows what its getter says", async () => {
    const { load, menus } = setUp();
    const options = pick("{checked = function() return on end}", "{ checked: () => on }");
    const toggle = fn(pick("on = not on", "on = !on"));
    await load(`${pick("local", "let")} on = false; wum.ui.menu("Show/Grid", ${toggle}, ${options})`);
    const item = menus()["Mods > demo mod > Show > Grid"]!;
    expect(item.checked()).toBe(false);
    item.run();
    expect(item.checked()).toBe(true);
  });

  test("a getter that fails reads as unchecked and is off after three faults, while the item works on", async () => {
    const { load, menus, host, printed } = setUp();
    await load(`wum.ui.menu("M", ${fn(show('"ran"'))}, {checked ${pick("=", ":")} ${fn(fail)}})`);
    const item = menus()["Mods > demo mod > M"]!;
    expect(Array.from({ length: 5 }, item.checked)).toEqual(Array(5).fill(false));
    item.run();
    expect([host.problems().length, printed()]).toEqual([3, ["ran"]]);
  });

  test("a hotkey runs with the overlay hidden, and needs a modifier unless it is F1 to F12", async () => {
    const { load, overlay, printed } = setUp();
    const keys = ["Ctrl+Shift+H", "alt+j", "F1", "F12", "H", "SPACE", "F13", "Ctrl+Nope"];
    await load(keys.map((text) => attempt(`wum.ui.hotkey("${text}", ${fn(show(`"${text}"`))})`)).join(""));
    expect(overlay.press("Ctrl+Shift+H")).toBe(true);
    expect(overlay.press("H")).toBe(false);
    expect(printed()).toEqual([
      ...Array(4).fill("ok"),
      ...Array(3).fill(expect.stringContaining("would take a key away from the game")),
      expect.stringContaining('no key is called "Nope"'),
      "Ctrl+Shift+H",
    ]);
  });

  test("keys that Melange or another mod holds raise, so that a mod can try the next", async () => {
    const { load, overlay, printed } = setUp();
    overlay.hotkey("Shift+GRAVE", () => {});
    await load(`wum.ui.hotkey("F5", ${fn("")})`, "first");
    await load(["Shift+`", "f5", "F6"].map((text) => attempt(`wum.ui.hotkey("${text}", ${fn("")})`)).join(""));
    expect(printed()).toEqual([
      expect.stringContaining("Shift+` is already a hotkey of Melange"),
      expect.stringContaining("F5 is already a hotkey of first mod"),
      "ok",
    ]);
  });

  const oneOfEach = [`panel("p", "P", ${fn("")})`, `menu("M", ${fn("")})`, `hotkey("F5", ${fn(show('"key"'))})`];

  test("remove takes each kind of handle once, and only from its own mod", async () => {
    const { load, overlay, menus, printed } = setUp();
    const twice = (call: string) =>
      pick(`do local h = wum.ui.${call};`, `{ const h = wum.ui.${call};`) +
      show("wum.ui.remove(h)").repeat(2) +
      pick(" end ", " } ");
    await load(oneOfEach.map(twice).join(""));
    expect(printed().join()).toBe("true,false,true,false,true,false");
    expect([menus(), overlay.press("F5")]).toEqual([{}, false]);

    await load(show(`wum.ui.${oneOfEach[0]}`), "owner");
    await load(show(`wum.ui.remove(${printed("owner")[0]})`), "thief");
    expect([printed("owner")[0], printed("thief"), overlay.panels.size]).toEqual([
      expect.stringMatching(/^\d+$/),
      ["false"],
      1,
    ]);
  });

  test("a reload keeps one of each and the panel's state; a failed one keeps the old; an unload leaves none", async () => {
    const { load, overlay, host, menus, printed } = setUp();
    const source = oneOfEach.map((call) => `wum.ui.${call};`).join("");
    await load(source);
    menus()["View > demo mod > P"]!.run();
    for (let reload = 0; reload < 3; reload++) expect(await load(source)).toEqual({ state: "running" });
    expect((await load(source + fail)).error).toContain("boom");
    overlay.press("F5");
    expect([overlay.panels.size, overlay.menuItems.size, printed()]).toEqual([1, 1, ["key"]]);
    expect(menus()["View > demo mod > P"]!.checked()).toBe(true);
    host.sandbox.unload("demo");
    expect([menus(), overlay.press("F5")]).toEqual([{}, false]);
  });

  test("mistakes are named, and what is missing reads as nothing", async () => {
    const { load, printed } = setUp();
    const calls = [
      oneOfEach[0],
      oneOfEach[0],
      `menu("/", ${fn("")})`,
      `menu("${"a/".repeat(9)}", ${fn("")})`,
      'panel("q", "Q")',
    ];
    await load(calls.map((call) => attempt(`wum.ui.${call}`)).join("") + show("wum.ui.nothing"));
    const causes = ["ok", 'already has a panel "p"', "path is empty", "at most 8 levels", "a function expected"];
    expect(printed()).toEqual([...causes, pick("nil", "undefined")].map((cause) => expect.stringContaining(cause)));
  });

  test("a mod can hold 256 entries", async () => {
    const { load, overlay } = setUp();
    const add = `wum.ui.menu("M", ${fn("")})`;
    const status = await load(pick(`for i = 1, 257 do ${add} end`, `for (let i = 0; i < 257; i++) ${add}`));
    expect([status.error, overlay.menuItems.size]).toEqual([expect.stringContaining("at most 256"), 0]);
  });
});
