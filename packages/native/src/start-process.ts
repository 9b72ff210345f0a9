// Node's `spawn` calls CreateProcess on its own thread, which is the game's, and that takes several frames.
import { once } from "node:events";
import { access } from "node:fs/promises";
import type { Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Child } from "@melange/core/jobs";
import { addressOf } from "./process-memory.ts";
import { win32, win32Async } from "./win32.ts";

type Words = Uint32Array<ArrayBuffer>;
const kernel = <Result = number>(declaration: string): ((...args: unknown[]) => Result) =>
  win32("kernel32", declaration);
const slowKernel = (declaration: string): ((...args: unknown[]) => Promise<number>) =>
  win32Async("kernel32", declaration);

const createFile = kernel("intptr_t __stdcall CreateFileW(str16, uint32_t, int, void *, int, int, intptr_t)");
const closeHandle = kernel("int __stdcall CloseHandle(intptr_t)");
const initializeList = kernel("int __stdcall InitializeProcThreadAttributeList(uintptr_t, int, int, void *)");
const updateList = kernel(
  "int __stdcall UpdateProcThreadAttribute(uintptr_t, int, size_t, uintptr_t, size_t, void *, void *)",
);
const deleteList = kernel<void>("void __stdcall DeleteProcThreadAttributeList(uintptr_t)");
const createJob = kernel("intptr_t __stdcall CreateJobObjectW(void *, void *)");
const setJobLimits = kernel("int __stdcall SetInformationJobObject(intptr_t, int, void *, int)");
const assignToJob = kernel("int __stdcall AssignProcessToJobObject(intptr_t, intptr_t)");
const terminateProcess = kernel("int __stdcall TerminateProcess(intptr_t, uint32_t)");
const getExitCode = kernel("int __stdcall GetExitCodeProcess(intptr_t, void *)");
const waitFor = slowKernel("uint32_t __stdcall WaitForSingleObject(intptr_t, uint32_t)");
const createProcess = slowKernel(
  "int __stdcall CreateProcessW(str16, uintptr_t, void *, void *, int, uint32_t, void *, void *, uintptr_t, uintptr_t)",
);

const readAndWrite = 0xc000_0000;
const openExisting = 3;
const handleListAttribute = 0x2_0002;
/** EXTENDED_STARTUPINFO_PRESENT, CREATE_NO_WINDOW and BELOW_NORMAL_PRIORITY_CLASS, so that the game comes first. */
const creationFlags = 0x8_0000 | 0x800_0000 | 0x4000;
/** STARTF_USESTDHANDLES, and STARTF_FORCEOFFFEEDBACK for no hourglass. */
const startFlags = 0x100 | 0x80;
/** KILL_ON_JOB_CLOSE, and SILENT_BREAKAWAY_OK, which spares what the child starts for the player. */
const jobFlags = 0x2000 | 0x1000;
const extendedLimits = 9;
const exitWaitMilliseconds = 1000;

/** Its own `ArrayBuffer`, so that it never moves. */
const words = (count: number): Words => new Uint32Array(new ArrayBuffer(4 * count));

/** What a call on the pool thread points to, kept from collection until it returns. */
const lent = new Set<object>();
let pipesMade = 0;
let job = 0;

/** Windows closes the job when the game ends, however it ends, and that ends the process. */
function tieToGame(child: number): void {
  if (!job) {
    job = createJob(null, null);
    const limits = words(28);
    limits[4] = jobFlags;
    setJobLimits(job, extendedLimits, limits, limits.byteLength);
  }
  assignToJob(job, child);
}

/** Connects three pipes, one a turn, and gives our ends. The child's ends go into `handles`. */
async function openPipes(handles: number[], sockets: Socket[]): Promise<void> {
  const { createServer } = process.getBuiltinModule("node:net");
  await nextTurn();
  const name = `\\\\.\\pipe\\melange-${process.pid}-${++pipesMade}-${Math.random().toString(36).slice(2)}`;
  const server = createServer().listen(name);
  try {
    await once(server, "listening");
    while (sockets.length < 3) {
      await nextTurn();
      const inheritable = Uint32Array.of(12, 0, 1);
      const handle = createFile(name, readAndWrite, 0, inheritable, openExisting, 0, 0);
      if (handle === -1) throw new Error("no pipe to it could be opened");
      handles.push(handle);
      const [socket] = (await once(server, "connection")) as [Socket];
      // A broken pipe means that the process has ended, which `ended` tells.
      sockets.push(socket.on("error", () => {}));
    }
  } finally {
    server.close();
  }
}

/** Gives the process's handle. It inherits `handles` alone, and so none of the game's sockets or files. */
async function create(executable: string, args: readonly string[], handles: readonly number[]): Promise<number> {
  const size = words(1);
  initializeList(0, 1, 0, size);
  const [list, inherited, startup, made] = [words(size[0] as number), words(3), words(18), words(4)];
  inherited.set(handles);
  initializeList(addressOf(list), 1, 0, size);
  updateList(addressOf(list), 0, handleListAttribute, addressOf(inherited), inherited.byteLength, null, null);
  // STARTUPINFOEXW
  startup[0] = startup.byteLength;
  startup[11] = startFlags;
  startup.set([...handles, addressOf(list)], 14);
  const line = `${[executable, ...args].map((word) => `"${word}"`).join(" ")}\0`;
  const commandLine = new Uint8Array(Buffer.from(line, "utf16le")).buffer;

  const borrowed = [list, inherited, startup, made, commandLine];
  lent.add(borrowed);
  try {
    const places = [addressOf(startup), addressOf(made)];
    const ok = await createProcess(
      executable,
      addressOf(commandLine),
      null,
      null,
      1,
      creationFlags,
      null,
      null,
      ...places,
    );
    if (!ok) throw new Error("Windows refused to run it");
  } finally {
    deleteList(addressOf(list));
    lent.delete(borrowed);
  }
  closeHandle(made[1]);
  return made[0] as number;
}

/** Starts a program without holding up a frame. An argument must hold no quote and not end in a backslash. */
export async function startProcess(executable: string, args: readonly string[]): Promise<Child> {
  // The pool thread keeps the error of CreateProcess to itself, so the usual cause is looked for first.
  await access(executable);
  const handles: number[] = [];
  const sockets: Socket[] = [];
  let child: number;
  try {
    await openPipes(handles, sockets);
    child = await create(executable, args, handles);
  } catch (error) {
    for (const socket of sockets) socket.destroy();
    throw error;
  } finally {
    for (const handle of handles) closeHandle(handle);
  }
  tieToGame(child);

  const [stdin, stdout, stderr] = sockets as [Socket, Socket, Socket];
  // A pipe cannot be half closed.
  stdin.once("finish", () => stdin.destroy());
  const ended = new Promise((resolve) => stderr.once("close", resolve)).then(async () => {
    await waitFor(child, exitWaitMilliseconds);
    const code = words(1);
    getExitCode(child, code);
    closeHandle(child);
    child = 0;
    return `exit code ${code[0]}`;
  });
  return { stdin, stdout, stderr, ended, kill: () => void (child && terminateProcess(child, 1)) };
}
