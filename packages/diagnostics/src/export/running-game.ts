import type { FileLog } from "@melange/core";
import { win32 } from "@melange/native";
import { runningInstall } from "../install/running.ts";
import type { RunningGame } from "./request.ts";

const ansiCodePage = win32<[], number>("kernel32", "uint32_t __stdcall GetACP()");

export function describeRunningGame({ sessionFolder }: FileLog): RunningGame {
  return {
    install: runningInstall(),
    live: { pid: process.pid, started: performance.timeOrigin, sessionFolder },
    codePage: ansiCodePage(),
  };
}
