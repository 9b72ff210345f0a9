// Runs inside the stand-in, in place of runtime.cjs, and draws the overlay in GL contexts of its own.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { memoryLog, writeFileAtomic } from "@melange/core";
import { swapBuffers } from "@melange/engine";
import { readFrame } from "@melange/gl";
import { Input } from "@melange/input";
import { hookFunction, host, requestTurn, startEventLoop } from "@melange/native";
import { Display, Overlay } from "@melange/overlay";
import { gl, makeAMess, readState } from "../drawing/raw-gl.ts";

process.argv[1] = "melange";
startEventLoop();
const input = new Input();
const overlay = new Overlay(input.hotkeys);
const picture = { width: 1, height: 1, pixels: Uint8Array.of(10, 200, 30, 255) };
let text = "Text";
let broken = false;
overlay.mode = "passthrough";
overlay.panel({
  id: "p",
  title: "Panel",
  open: true,
  size: [20, 12],
  draw(ui) {
    ui.image(picture, 4);
    ui.text(text);
    if (broken) ui.table("t", Array(600).fill({}), [], () => {});
  },
});
const display = new Display({
  ...{ overlay, input, zoom: 1, keys: { toggle: "", passthrough: "" } },
  log: memoryLog().category("overlay"),
  layoutFile: join(host.gameFolder, "layout.json"),
});

function draw() {
  display.frame({ width: 1280, height: 720 }, 0.016);
  return createHash("sha1")
    .update(readFrame(0, 0, 500, 300))
    .digest("hex");
}

function* scenarios(device: number) {
  function use(context = gl("wglCreateContext", device)) {
    gl("wglMakeCurrent", device, context);
    gl("glClearColor", 0.4, 0.6, 0.8, 0.5);
    gl("glClear", 0x4000);
    return context;
  }
  const first = use();
  for (let frame = 0; frame < 5; frame++) draw();
  use(first);
  const clean = draw();
  const pixel = [...readFrame(60, 110, 1, 1)];

  const second = use();
  makeAMess();
  gl("glShadeModel", 0x1d00);
  const before = readState();
  const messy = draw();
  const error = gl("glGetError");
  const after = readState();
  const changed = Object.keys(before).filter((name) => before[name] !== after[name]);

  // New glyphs go to one context, and are then needed in another.
  const third = use();
  for (text of ["Жук", "Жук Zoë"]) draw();
  use(third);
  const withNewGlyphs = draw();
  use(first);
  const backInFirst = draw();

  text = "Text";
  gl("wglMakeCurrent", 0, 0);
  for (const context of [first, second, third]) gl("wglDeleteContext", context);
  const last = use();
  const recreated = draw();

  broken = true;
  draw();
  const afterCrash = { open: overlay.opened.get("p"), toasts: [...overlay.toasts].map(({ title }) => title) };
  broken = false;
  overlay.opened.clear();
  yield;
  for (let frame = 0; frame < 5; frame++) [use(last), draw()];
  use(last);
  const restarted = draw();
  return {
    pixel,
    error,
    changed,
    afterCrash,
    pictures: { clean, messy, withNewGlyphs, backInFirst, recreated, restarted },
  };
}

let run: ReturnType<typeof scenarios> | undefined;
let frame = 0;
const hook = hookFunction(swapBuffers, {
  onEnter(call) {
    requestTurn();
    // ImGui loads in the event loop's turns between these frames.
    if (++frame % 5 !== 0) return;
    const [device, games] = [call.arg(0), gl("wglGetCurrentContext")];
    let results: unknown;
    try {
      run ??= scenarios(device);
      results = run.next().value;
    } catch (error) {
      results = (error as Error).stack;
    }
    gl("wglMakeCurrent", device, games);
    if (!results) return;
    hook[Symbol.dispose]();
    writeFileAtomic(join(host.gameFolder, "results.json"), JSON.stringify(results));
  },
});
