import { CommandError, type Commands, defineCommand, defineModule } from "@melange/core";
import { busFunctions, type Frames, messageIdOffset, requireKnownBuild } from "@melange/engine";
import { allocate, guard, hookFunction, i32, measureBusyTime, memory, placeCode } from "@melange/native";
import { number, object, string } from "valibot";
import type { Services } from "../services.ts";
import { afterFrames } from "../verbs/frame.ts";
import { glCallsCommand } from "./gl-calls.ts";
import { timeCalls } from "./native-loop.ts";
import { scanCommand } from "./scan.ts";

/** No part of the game handles it. */
const unusedMessageId = 0x7fff;

function timeHook(): { unhooked: number[]; hooked: number[] } {
  // push ebp; mov ebp, esp; mov eax, [ebp+8]; pop ebp; ret
  const address = placeCode(8, () => [0x55, 0x8b, 0xec, 0x8b, 0x45, 0x08, 0x5d, 0xc3]);
  const unhooked = timeCalls(address, 1);
  let sum = 0;
  using _hook = hookFunction(
    { address, startsWith: "55 8b ec", convention: "cdecl", params: [i32], returns: i32 },
    {
      onEnter(call) {
        sum += call.arg(0);
      },
    },
  );
  const hooked = timeCalls(address, 1);
  if (sum < 1000 * hooked.length) throw new CommandError(`The handler saw only ${sum} calls.`);
  return { unhooked, hooked };
}

function timePosts(): number[] {
  const message = allocate(32) + 16;
  memory.setU16(message + messageIdOffset, unusedMessageId);
  return timeCalls(busFunctions.post.address, message);
}

async function timeFrames(frames: Frames, runs: number, framesPerRun: number): Promise<number[]> {
  const perFrame: number[] = [];
  while (perFrame.length < runs) {
    const first = frames.count;
    const stop = measureBusyTime();
    await afterFrames(frames, framesPerRun, () => {});
    perFrame.push(stop() / (frames.count - first));
  }
  return perFrame;
}

/** Melange's milliseconds in each frame that passes until `work` is done. */
async function timeEachFrame(frames: Frames, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  let stop = measureBusyTime();
  using _timing = frames.onUpdate.on(() => {
    times.push(stop());
    stop = measureBusyTime();
  });
  await work();
  return [...times, stop()];
}

async function timeWorstFrame(frames: Frames, commands: Commands, line: string): Promise<number> {
  const times = await timeEachFrame(frames, async () => {
    await afterFrames(frames, 1, () => {});
    const reply = await commands.runLine(line);
    await afterFrames(frames, 2, () => {});
    if (!reply.ok) throw new CommandError(reply.error);
  });
  return times.reduce((worst, time) => Math.max(worst, time));
}

function heapBytes(): number {
  guard.collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

export const benchmarks = defineModule<Services>({
  name: "Benchmarks",
  doc: "The verbs through which melange bench times Melange. They stall the game.",
  enabledByDefault: false,
  start({ build, commands, frames, ini, owned }) {
    requireKnownBuild(build);
    const verbs = [
      defineCommand({ name: "bench.hook", summary: "Milliseconds for 1,000 calls, bare and hooked.", run: timeHook }),
      defineCommand({ name: "bench.post", summary: "Milliseconds to post 1,000 unhandled messages.", run: timePosts }),
      defineCommand({
        name: "bench.frames",
        summary: "Melange's milliseconds a frame, over each of several runs of frames.",
        params: object({ runs: number(), length: number() }),
        words: ["runs", "length"],
        run: ({ runs, length }) => timeFrames(frames, runs, length),
      }),
      defineCommand({
        name: "bench.stall",
        summary: "Runs another verb, and gives Melange's milliseconds in the worst frame meanwhile.",
        params: object({ line: string() }),
        words: ["line"],
        run: ({ line }) => timeWorstFrame(frames, commands, line),
      }),
      defineCommand({
        name: "bench.each",
        summary: "Melange's milliseconds in each of the next frames.",
        params: object({ count: number() }),
        words: ["count"],
        run: ({ count }) => timeEachFrame(frames, () => afterFrames(frames, count, () => {})),
      }),
      defineCommand({ name: "bench.heaps", summary: "Bytes in use after a full collection.", run: heapBytes }),
      glCallsCommand,
      scanCommand(ini),
    ];
    for (const verb of verbs) owned.use(commands.register(verb));
  },
});
