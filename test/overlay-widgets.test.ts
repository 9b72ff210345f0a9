// The overlay on the shipped Dear ImGui, with no game.
import { createRequire } from "node:module";
import { join } from "node:path";
import { runAs } from "@melange/core";
import { PadButton } from "@melange/input/portable";
import { type Ui, uiNamespace } from "@melange/overlay/portable";
import { HeadlessOverlay } from "@melange/overlay/testing";
import { Harness } from "@melange/sandbox/testing";
import { expect, test } from "vitest";
import { binFolder } from "../tools/build/paths.ts";

const open = () => HeadlessOverlay.open(createRequire(join(binFolder, "runtime.cjs")));

async function withPanel(draw: (ui: Ui) => void) {
  const screen = await open();
  screen.overlay.panel({ id: "p", title: "Panel", open: true, size: [30, 30], draw });
  return screen;
}

test("each kind of field takes the player's change, and gives an untouched value back exactly", async () => {
  const form = { on: false, share: 0.1, count: 2 ** 40, size: 1.5, name: "Zoë", team: 0, long: "x".repeat(20) };
  const before = { ...form };
  let saves = 0;
  const screen = await withPanel((ui) => {
    form.on = ui.checkbox("On", form.on);
    form.share = ui.sliderFloat("Share", form.share, 0, 0.7);
    if (ui.editEnded()) saves++;
    form.count = ui.sliderInt("Count", form.count, 0, 9);
    form.size = ui.inputNumber("Size", form.size);
    form.name = ui.inputText("Name", form.name, { maxLength: 8 });
    form.long = ui.inputText("Long", form.long, { maxLength: 4 });
    form.team = ui.combo("Team", form.team, ["Red", "", "Red", "Blue"]);
  });
  screen.step();
  expect(form).toEqual(before);
  screen.click("On");
  for (const slider of ["Share", "Count"]) screen.drag(screen.find(slider), { x: 1200, y: 0 });
  screen.click("Size");
  screen.press("Ctrl", "A");
  screen.type("-2.25");
  screen.click("Name");
  screen.press("End");
  screen.type("ЖЖЖ");
  screen.click("Team");
  screen.click("Blue");
  expect([form, saves]).toEqual([
    { ...before, on: true, share: 0.7, count: 9, size: -2.25, name: "ZoëЖЖ", team: 3 },
    1,
  ]);
});

test("a console's field submits, recalls its history and completes at the caret", async () => {
  const history: string[] = [];
  let line = "";
  const screen = await withPanel((ui) => {
    ui.button("Before");
    const complete = (before: string) => `${before}·done`;
    line = ui.inputText("Line", line, { history, complete, submit: (text) => history.push(text) });
    ui.button("After");
  });
  screen.click("Line");
  for (const text of ["one", "два"]) {
    screen.type(text);
    screen.press("Enter");
  }
  expect([history, line]).toEqual([["one", "два"], ""]);
  screen.type("draft");
  const after = (key: "Up" | "Down") => [screen.press(key), line][1];
  expect((["Up", "Up", "Up", "Down", "Down"] as const).map(after)).toEqual(["два", "one", "one", "два", "draft"]);
  screen.press("Left");
  screen.press("Tab");
  screen.type("!");
  expect(line).toBe("draf·done!t");
  screen.press("Ctrl", "A");
  screen.press("Ctrl", "C");
  expect(screen.clipboard).toBe(line);
});

test("containers show their content only while open, and a long list draws only what is in view", async () => {
  const screen = await withPanel((ui) => {
    ui.tree("Tree", () => ui.text("leaf"));
    ui.tabs("tabs", { First: () => ui.text("first page"), Second: () => ui.text("second page") });
    ui.table("t", [{ title: "Name" }, { width: "fit" }], ["row"], (row, column) => ui.text(`${row} ${column}`));
    ui.disabled(true, () => ui.button("Off") && ui.text("never"));
    ui.tooltip("Why it is off");
    ui.region("r", { height: 5, follow: true }, () => ui.list(100_000, (index) => ui.text(`line ${index}`)));
  });
  screen.step();
  const lines = screen.read();
  expect(lines).toEqual(expect.arrayContaining(["first page", "Name", "row 0", "row 1", "line 99999"]));
  expect(lines.length).toBeLessThan(20);
  expect(lines).not.toContain("leaf");
  for (const label of ["Tree", "Second", "Off"]) screen.click(label);
  for (let frames = 0; frames < 10; frames++) screen.step();
  expect(screen.read()).toEqual(expect.arrayContaining(["leaf", "second page", "Why it is off"]));
  expect(screen.read()).not.toContain("first page");
});

test("a field that asks for the caret gets it as its panel is raised over others", async () => {
  const screen = await withPanel((ui) => ui.button("Other"));
  screen.click("Other");
  let [line, frames] = ["", 0];
  const draw = (ui: Ui) => {
    ui.button("First");
    ui.region("r", { height: -1, follow: true }, () => ui.text("Output"));
    line = ui.inputText("Line", line, { focus: frames++ === 0, submit() {} });
  };
  screen.overlay.panel({ id: "console", title: "Console", size: [30, 20], draw }).show();
  screen.step();
  screen.type("x");
  expect(line).toBe("x");
});

test("panels that open together do not cover one another while there is room", async () => {
  const screen = await withPanel(() => {});
  for (const id of "ab") {
    const draw = (ui: Ui) => ui.text(`${id}\n`.repeat(id === "a" ? 17 : 3));
    screen.overlay.panel({ id, title: id.toUpperCase(), open: true, draw });
  }
  const [first, second, text, third] = ["Panel", "A", "a\n".repeat(17), "B"].map((label) => screen.find(label).box);
  expect(second![0]).toBeGreaterThan(first![2]);
  expect(third![0]).toBe(second![0]);
  expect(third![1]).toBeGreaterThan(text![3]);
});

test("a picture is drawn from its own pixels", async () => {
  const picture = { width: 2, height: 1, pixels: Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8) };
  const screen = await withPanel((ui) => ui.image(picture, 4));
  const { box } = screen.step().find(({ kind }) => kind === "image")!;
  expect([box[2] - box[0], box[3] - box[1]]).toEqual([68, 34]);
  expect(screen.calls.filter(({ texture }) => texture.pixels() === picture.pixels)).toMatchObject([{ count: 6 }]);
});

test("a plot draws every one of its values", async () => {
  let values = [1, 0, 0, 0];
  const screen = await withPanel((ui) => ui.plot("Load", values, { min: 0, max: 1, bars: true }));
  const indices = () => screen.step() && screen.calls.reduce((sum, { count }) => sum + count, 0);
  indices();
  const withOneBar = indices();
  values = [1, 0.5, Number.NaN, 9];
  expect(indices() - withOneBar).toBe(2 * 6);
});

test("a panel that throws deep inside its containers is blamed on its owner, and spoils nothing", async () => {
  const screen = await open();
  const blamed: unknown[] = [];
  const boom = () => {
    throw "boom";
  };
  screen.overlay.panel({ id: "good", title: "Good", open: true, draw: (ui) => ui.button("Fine") });
  const before = screen.find("Fine");
  const deep = (ui: Ui) => ui.table("t", [{}], [0], () => ui.disabled(true, () => ui.list(3, () => ui.indent(boom))));
  const draw = (ui: Ui) =>
    ui.tabs("t", { A: () => ui.tree("T", () => ui.region("r", {}, () => deep(ui)), { open: true }) });
  runAs({ name: "Bad", fail: (error) => blamed.push(error) }, () => {
    screen.overlay.panel({ id: "bad", title: "Bad", open: true, size: [20, 20], draw });
    screen.overlay.dialog({ title: "Broken", draw: boom });
  });
  expect(screen.find("Fine").box).toEqual(before.box);
  expect([new Set(blamed), screen.overlay.dialogs.size]).toEqual([new Set(["boom"]), 0]);
  expect(screen.step().filter(({ kind }) => kind === "panel")).toHaveLength(2);
});

test.each([
  ["main.lua", (body: string) => `wum.ui.panel("p", "P", function() ${body} end, true)`, "while true do X end"],
  ["main.ts", (body: string) => `wum.ui.panel("p", "P", () => { ${body} }, true)`, "for (;;) X"],
])("%s cannot break ImGui with odd arguments, or by being stopped midway", async (entry, panel, loop) => {
  const screen = await open();
  const lua = entry.endsWith("lua");
  using host = new Harness({ namespaces: [uiNamespace(screen.overlay, screen.input.hotkeys)] });
  const odd = [
    'text("%s%n%s")',
    'button("")',
    'checkbox("", true)',
    'collapsingHeader("")',
    'sliderFloat("a", 0/0, -1/0, 1/0)',
    'sliderFloat("b", 1/0, 5, 5)',
    'sliderInt("c", 1e15, 9e15, -9e15)',
    'inputText("d", "text", -1)',
    `combo("e", 99, ${lua ? "{}" : "[]"})`,
    "progressBar(0/0)",
    "sameLine()",
  ];
  await host.load("odd", { [entry]: panel(odd.map((call) => `wum.ui.${call};`).join("")) });
  for (const label of "abcde") screen.drag(screen.find(label), { x: 900, y: 600 });
  expect(host.problems()).toEqual([]);
  expect(screen.read()).toContain("%s%n%s");

  // Only the game can stop TypeScript at a safe moment, so test/overlay.test.ts does that.
  if (!lua) return;
  await host.load("endless", { [entry]: panel(loop.replace("X", "wum.ui.sameLine()")) });
  screen.step();
  expect(host.problems().at(-1)).toContain("failed 3 times");
  expect(screen.read()).toEqual(expect.arrayContaining(["%s%n%s", expect.stringContaining("This panel is off")]));
});

test("a panel that trips a check of ImGui's is named, and a new ImGui starts", async () => {
  const screen = await withPanel((ui) => ui.table("t", Array(600).fill({}), [], () => {}));
  expect(() => screen.step()).toThrow("Dear ImGui's check failed");
  expect(screen.screen.windows.culprit?.title).toBe("Panel");
  expect((await withPanel((ui) => ui.text("again"))).read()).toEqual(["again"]);
});

test("dialogs take turns; Escape cancels one that allows it, and otherwise backs out step by step", async () => {
  const screen = await withPanel((ui) => ui.inputText("Field", ""));
  const answers: string[] = [];
  const ask = (title: string, cancel?: () => void) =>
    screen.overlay.dialog({
      title,
      cancel,
      draw(ui, close) {
        if (ui.button("Yes")) [answers.push(`${title} yes`), close()];
      },
    });
  screen.step();
  ask("First");
  ask("Second", () => answers.push("Second cancelled"));
  screen.press("Esc");
  expect(screen.read()).toEqual(["Field", "First", "Yes"]);
  screen.click("Yes");
  expect(screen.read()).toEqual(["Field", "Second", "Yes"]);
  screen.press("Esc");
  expect(answers).toEqual(["First yes", "Second cancelled"]);

  screen.click("Field");
  expect(screen.input.typing).toBe(true);
  screen.press("Esc");
  expect([screen.input.typing, screen.overlay.mode]).toEqual([false, "shown"]);
  screen.press("Esc");
  expect(screen.overlay.mode).toBe("hidden");
});

test("a controller works the menu, the panels, a slider and a dialog", async () => {
  const screen = await open();
  const state = { on: false, level: 5, answer: "" };
  const focused = () => screen.step().findLast((widget) => widget.focused && widget.kind !== "panel")?.label;
  const press = (...buttons: (keyof typeof PadButton)[]) => {
    for (const button of buttons) screen.pad(PadButton[button]);
  };
  screen.overlay.panel({ id: "a", title: "A", open: true, draw: (ui) => ui.button("In A") });
  screen.overlay.panel({
    id: "b",
    title: "B",
    draw(ui) {
      state.on = ui.checkbox("On", state.on);
      state.level = ui.sliderInt("Level", state.level, 0, 10);
    },
  });
  screen.step();
  press("start", "right", "down", "a");
  expect(focused()).toBe("On");
  press("a", "down", "a", "right", "right", "b");
  expect(state).toMatchObject({ on: true, level: 7 });
  press("rightBumper");
  expect(focused()).toBe("In A");
  press("back");
  expect(screen.read()).toEqual(["On", "Level"]);

  const ask = () =>
    screen.overlay.dialog({
      title: "Sure?",
      draw(ui, close) {
        for (const answer of ["Allow", "Refuse"]) {
          if (ui.button(answer, { initialFocus: answer === "Refuse" })) [Object.assign(state, { answer }), close()];
          ui.sameLine();
        }
      },
    });
  for (const [buttons, answer] of [
    [["a"], "Refuse"],
    [["left", "a"], "Allow"],
    [["a"], "Refuse"],
  ] as const) {
    ask();
    screen.step();
    press(...buttons);
    expect([state.answer, screen.overlay.dialogs.size]).toEqual([answer, 0]);
  }
  press("b");
  expect(screen.overlay.mode).toBe("hidden");
});

test("a dialog's safe answer has the focus from the start, for a player who has touched nothing yet", async () => {
  const screen = await open();
  screen.overlay.mode = "hidden";
  const draw = (ui: Ui, close: () => void) =>
    ui.button("Allow") || (ui.button("No", { initialFocus: true }) && close());
  screen.overlay.dialog({ title: "Sure?", draw });
  screen.step();
  screen.pad(PadButton.a);
  expect(screen.overlay.dialogs.size).toBe(0);
});

test("a controller's right stick and trigger are a mouse", async () => {
  let clicks = 0;
  const screen = await withPanel((ui) => ui.button("Far") && clicks++);
  const { x, y } = screen.find("Far");
  screen.step({ kind: "move", x: x + 53, y });
  for (const change of [{ rightX: -1 }, { rightX: 0, rightTrigger: true }, { rightTrigger: false }]) {
    Object.assign(screen.input.pad, change);
    screen.step();
    screen.input.pad.rightX = 0;
  }
  expect(clicks).toBe(1);
});

test("at 4K everything is two and a half times as large, and in the same place", async () => {
  const screen = await withPanel((ui) => ui.button("Жук"));
  const small = screen.find("Жук").box;
  screen.size = { width: 3840, height: 2160 };
  const large = screen.find("Жук").box;
  for (const [index, pixels] of small.entries()) expect(large[index]! / pixels).toBeCloseTo(2.5, 0.7);
});
