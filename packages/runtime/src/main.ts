// main.cjs: all that runs inside the game.
import { join } from "node:path";
import { Channels, Commands, loggingSettings, Modules, openLog, Settings, version } from "@melange/core";
import { Jobs } from "@melange/core/jobs";
import { createEngine, unknownBuildAdvice } from "@melange/engine";
import { host, onProcessExit, startEventLoop, startProcess, win32 } from "@melange/native";
import { startFeatures } from "./features.ts";
import { reportStrays } from "./strays.ts";

// Emscripten copies this into a C string, and aborts on a path that is not ASCII.
process.argv[1] = "melange";
startEventLoop();

const engine = createEngine();
const ini = new Settings(join(host.homeFolder, "Melange.ini"), {
  codePage: win32("kernel32", "uint32_t __stdcall GetACP()"),
});
const logs = openLog({
  settings: ini.read(loggingSettings),
  textLog: host.logFile,
  documents: host.documentsFolder,
  gameFolder: host.gameFolder,
  threadId: host.gameThread,
  frame: () => engine.frames.count,
  exeSha256: () => engine.build.sha256,
});
const log = logs.category("runtime");
const modules = new Modules(ini, logs);
const jobs = new Jobs({ executable: join(import.meta.dirname, "melange-worker.exe"), start: startProcess });

log.info(`Melange ${version} is running on Node ${process.versions.node}. Game build: ${engine.build.label}.`);
if (!engine.build.known) log.warn(unknownBuildAdvice);
reportStrays(log);

engine.frames.hook();
onProcessExit((code) => {
  log.info(`The game is closing with code ${code}.`);
  // First, in case a module hangs as it stops.
  logs.flush();
  modules[Symbol.dispose]();
  jobs[Symbol.dispose]();
  logs.close();
});

startFeatures({ ...engine, ini, logs, modules, jobs, commands: new Commands(log), channels: new Channels() });
