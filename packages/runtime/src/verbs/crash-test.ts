import { type Command, CommandError, currentOwner, defineCommand, type Log, runAs } from "@melange/core";
import { memory, win32 } from "@melange/native";
import { object, picklist } from "valibot";

const virtualAlloc = win32<[number, number, number, number], number>(
  "kernel32",
  "uintptr_t __stdcall VirtualAlloc(uintptr_t, size_t, uint32_t, uint32_t)",
);
const readText = win32<[number], number>("msvcrt", "size_t strlen(uintptr_t)");

const [reserveOnly, noAccess] = [0x2000, 1] as const;
const unreadable = (): number => virtualAlloc(0, 1, reserveOnly, noAccess);
const answerMilliseconds = 100;

const failures = {
  exit: (): void => process.exit(3),
  abort: (): void => process.abort(),
  fault: (): void => void memory.setU32(unreadable(), 1),
  win32: (): void => void readText(unreadable()),
  memory(): void {
    for (const hoard: number[][] = []; ; ) hoard.push(new Array(100_000).fill(0.5));
  },
};

export function crashTest(allowed: boolean, logs: Log): Command {
  return defineCommand({
    name: "runtime.crashtest",
    summary: "Kills Melange's runtime in the given way, to show that the game plays on.",
    params: object({ kind: picklist(Object.keys(failures) as (keyof typeof failures)[]) }),
    words: ["kind"],
    run({ kind }) {
      if (!allowed) throw new CommandError("This needs AllowCrashTest=1 under [Logging] in Melange.ini.");
      logs.category("runtime").warn(`Crash test: ${kind}.`);
      logs.flush();
      setTimeout(runAs, answerMilliseconds, currentOwner(), failures[kind]);
    },
  });
}
