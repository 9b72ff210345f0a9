// Runs inside the stand-in, in place of runtime.cjs, and intercepts its GL calls until it kills itself.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine, textureUploadCode } from "@melange/engine";
import { GlHub } from "@melange/mirage";
import { allocate, host, memory, nothing, placeCode, startEventLoop, u32, x86 } from "@melange/native";

const gl = (name: string, words: number) =>
  ({ name, convention: "stdcall", params: new Array(words).fill(u32), returns: nothing }) as const;
const [ARRAY_BUFFER, FRAGMENT_PROGRAM] = [0x8892, 0x8804];

startEventLoop();
const hub = new GlHub();

const seen = { uploads: 0, left: 0, allUploads: 0, targets: [] as number[], gated: 0, disposed: 0, fetched: 0 };
// One that waits for the return must not hide the caller from the next.
hub.intercept(gl("glTexImage2D", 9), { onEnter: () => void seen.allUploads++, onLeave: () => void seen.left++ });
hub.intercept(gl("glTexImage2D", 9), {
  when: { callers: [textureUploadCode.start, textureUploadCode.end] },
  onEnter: () => void seen.uploads++,
});
// cgGL.dll has yet to fetch this, and the exe the next.
hub.intercept(gl("glBindProgramARB", 2), {
  when: { argument: [0, FRAGMENT_PROGRAM] },
  onEnter: (call) => void seen.targets.push(call.arg(0)),
});
hub.intercept(gl("glBindBuffer", 2), { when: { argument: [0, ARRAY_BUFFER] }, onEnter: () => void seen.fetched++ });
const gate = allocate(4);
hub.intercept(gl("glDrawElements", 4), { when: { gate }, onEnter: () => void seen.gated++ });
const dropped = hub.intercept(gl("glDrawElements", 4), { onEnter: () => void seen.disposed++ });

// mov eax, [esp+4]; mov eax, [eax+4]; add [sum], eax; ret
const sum = allocate(4);
hub.interceptNatively(
  "glDrawElements",
  placeCode(16, () => [0x8b, 0x44, 0x24, 0x04, 0x8b, 0x40, 0x04, 0x01, 0x05, ...x86.dword(sum), 0xc3]),
);

// Until the runtime dies, the scene is drawn into a corner.
let shrinking = false;
hub.intercept(gl("glViewport", 4), { onEnter: (call) => void (shrinking && call.setArg(2, 200)) });

const callsOf = (name: string) =>
  hub.entries.reduce((calls, entry) => calls + (entry.name === name ? entry.record.calls : 0), 0);
const { frames } = createEngine();
frames.hook();
let [firstDrawn, drawsInFirstFrame] = [Number.NaN, 0];
frames.onUpdate.on((frame) => {
  if (drawsInFirstFrame === 0 && callsOf("glDrawElements") > 0) {
    firstDrawn = frame;
    drawsInFirstFrame = callsOf("glDrawElements");
    dropped[Symbol.dispose]();
    memory.setU32(gate, 1);
  }
  if (frame === firstDrawn + 1) {
    const [draws, modeSum] = [callsOf("glDrawElements"), memory.u32(sum)];
    const results = { ...seen, drawsInFirstFrame, draws, modeSum, binds: callsOf("glBindProgramARB") };
    writeFileSync(join(host.gameFolder, "results.json"), JSON.stringify(results));
    shrinking = true;
  }
  if (existsSync(join(host.gameFolder, "die"))) process.abort();
});
