// Runs inside the stand-in, in place of runtime.cjs, and draws in GL contexts of its own.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { swapBuffers } from "@melange/engine";
import { paintFrame, readFrame } from "@melange/gl";
import { Notices } from "@melange/mirage/portable";
import { hookFunction, host, startEventLoop } from "@melange/native";
import { generate, gl, makeAMess, readState } from "./raw-gl.ts";

const notices = new Notices();
notices.show({
  title: "Game files differ",
  message: "Игрок 2 has other game files than you, so this match is likely to fall out of step.",
  nextStep: "Both of you: verify the game's files in Steam, then start again.",
});

function scenarios(device: number) {
  function clear() {
    gl("glClearColor", 0.4, 0.6, 0.8, 0.5);
    gl("glClear", 0x4000);
  }
  function newContext() {
    const context = gl("wglCreateContext", device);
    gl("wglMakeCurrent", device, context);
    clear();
    return context;
  }
  function picture(more = "") {
    paintFrame(device, (canvas) => {
      canvas.fillRect(10, 10, 60, 60, 0xff000080);
      canvas.line(70, 10, 120, 50, 0x000000ff, 3);
      canvas.text(10, 70, `Text ${more}`, 0xffffffff, 20);
      notices.paint(canvas);
    });
    return createHash("sha1")
      .update(readFrame(0, 0, 1280, 300))
      .digest("hex");
  }

  const first = newContext();
  const clean = picture();
  const pixels = { rectangle: [...readFrame(20, 20, 1, 1)], notice: [...readFrame(850, 24, 1, 1)] };

  const second = newContext();
  makeAMess();
  const errorOfMess = gl("glGetError");
  const before = readState();
  const messy = picture();
  const error = gl("glGetError");
  const after = readState();
  const changed = Object.keys(before).filter((name) => before[name] !== after[name]);
  const answered = Object.values(before).filter((value) => /[1-9]/.test(value)).length;

  // New glyphs go to one context, and are then needed in another.
  const third = newContext();
  const withNewGlyphs = picture("QZ#");
  gl("wglMakeCurrent", device, first);
  clear();
  const backInFirst = picture("QZ#");

  // What a new context with the old handle looks like: our texture is gone, and then its name is the game's.
  const ours = Uint32Array.of(1);
  const hadTexture = gl("glIsTexture", 1) & 0xff;
  gl("glDeleteTextures", 1, ours);
  gl("glBindTexture", 0xde1, 1);
  gl("glTexImage2D", 0xde1, 0, 0x1908, 2, 2, 0, 0x1908, 0x1401, 0);
  clear();
  const nameTaken = picture();
  const widthOfGames = new Int32Array(1);
  gl("glGetTexLevelParameteriv", 0xde1, 0, 0x1000, widthOfGames);

  gl("wglMakeCurrent", 0, 0);
  for (const context of [first, second, third]) gl("wglDeleteContext", context);
  newContext();
  const recreated = picture();

  newContext();
  paintFrame(device, (canvas) => canvas.fillRect(-9, -9, -1, -1, -1));
  const firstFreeName = generate("glGenTextures");

  const pictures = { clean, messy, withNewGlyphs, backInFirst, nameTaken, recreated };
  const state = { errorOfMess, error, changed, answered };
  return { pixels, pictures, state, hadTexture, widthOfGames: widthOfGames[0], firstFreeName };
}

export type Results = ReturnType<typeof scenarios>;

startEventLoop();
const hook = hookFunction(swapBuffers, {
  onEnter(call) {
    const [device, games] = [call.arg(0), gl("wglGetCurrentContext")];
    hook[Symbol.dispose]();
    let results: Results | string | undefined;
    try {
      results = scenarios(device);
    } catch (error) {
      results = (error as Error).stack;
    }
    gl("wglMakeCurrent", device, games);
    writeFileSync(join(host.gameFolder, "results.json"), JSON.stringify(results));
  },
});
