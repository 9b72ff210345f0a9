import { spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Failure } from "../failure.ts";
import { within } from "./deadline.ts";
import { type PrefixArch, startWine } from "./wine.ts";

export interface WindowsOptions {
  /** The kind of Wine prefix; `win32` by default. */
  readonly arch?: PrefixArch;
  /** `virtual`, the default, always starts an Xvfb; `desktop` does so only when there is no display. */
  readonly display?: "virtual" | "desktop";
  /** Gives Wine a drive C with no other run's programs or user files on it. */
  readonly ownDrive?: boolean;
}

export interface ProgramOptions {
  /** The exe's folder by default. */
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

export interface Program {
  readonly pid: number | undefined;
  /** The exit code. Wine reports only its low byte, so an access violation is 5. */
  readonly exited: Promise<number>;
  /** Its standard output and error so far. */
  output(): string;
  kill(): void;
}

/** Somewhere to run Windows programs: Windows itself, or a Wine and a display that no other run shares. */
export interface Windows extends AsyncDisposable {
  /** Wine's drive C, as a host path. */
  readonly driveC?: string | undefined;
  /** `exe` is a host path, or the bare name of a system program. */
  start(exe: string, args?: readonly string[], options?: ProgramOptions): Program;
  /** Ends all that still runs. */
  close(): Promise<void>;
}

const onWindows = process.platform === "win32";

/** A host path as a Windows program sees it. */
export function toWindowsPath(path: string): string {
  return onWindows ? resolve(path) : `Z:${resolve(path).replaceAll("/", "\\")}`;
}

/** Output goes to a file: Wine's background processes would hold a pipe open long after the program has gone. */
function startProgram(command: string, args: readonly string[], options: ProgramOptions, outputFile: string): Program {
  const output = openSync(outputFile, "a");
  // Under Wine, detaching keeps Ctrl+C for us. On Windows, not detaching ends the child when we end.
  const child = spawn(command, args, { ...options, detached: !onWindows, stdio: ["ignore", output, output] });
  closeSync(output);
  let finalOutput: string | undefined;
  const exited = new Promise<number>((settle) => {
    child.once("error", (error) => {
      finalOutput = error.message;
      settle(127);
    });
    child.once("exit", (code, signal) => {
      finalOutput = readFileSync(outputFile, "utf8");
      settle(code ?? 128 + constants.signals[signal ?? "SIGKILL"]);
    });
  });
  return {
    pid: child.pid,
    exited,
    output: () => finalOutput ?? readFileSync(outputFile, "utf8"),
    kill: () => void child.kill("SIGKILL"),
  };
}

export async function openWindows({
  arch = "win32",
  display = "virtual",
  ownDrive,
}: WindowsOptions = {}): Promise<Windows> {
  const wine = onWindows ? undefined : await startWine(arch, display === "virtual" || !process.env.DISPLAY, ownDrive);
  const scratch = wine?.scratch ?? mkdtempSync(join(tmpdir(), "melange-output-"));
  const programs: Program[] = [];

  let closing: Promise<void> | undefined;

  async function shutDown(): Promise<void> {
    for (const program of programs) program.kill();
    await Promise.all(programs.map((program) => program.exited));
    await wine?.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  function start(exe: string, args: readonly string[] = [], { cwd, env }: ProgramOptions = {}): Program {
    if (closing) throw new Failure(`${exe} cannot start: its run has ended.`);
    const path = /[\\/]/.test(exe) ? resolve(exe) : exe;
    const options = { cwd: cwd ?? dirname(path), env: { ...(wine?.env ?? process.env), ...env } };
    const outputFile = join(scratch, `output-${programs.length}.txt`);
    const program = startProgram(wine ? "wine" : path, wine ? [path, ...args] : args, options, outputFile);
    programs.push(program);
    return program;
  }

  const close = (): Promise<void> => (closing ??= shutDown());
  return { driveC: wine && join(scratch, "prefix", "drive_c"), start, close, [Symbol.asyncDispose]: close };
}

/** Runs one program to its end, in a `Windows` of its own. */
export async function runWindowsProgram(
  exe: string,
  args: readonly string[] = [],
  options: WindowsOptions & ProgramOptions & { readonly timeoutMs?: number } = {},
): Promise<{ code: number; output: string }> {
  const { timeoutMs = 120_000 } = options;
  const windows = await openWindows(options);
  try {
    const program = windows.start(exe, args, options);
    const code = await within(timeoutMs, program.exited);
    if (code === undefined) throw new Failure(`${exe} was still running after ${timeoutMs} ms.\n${program.output()}`);
    return { code, output: program.output() };
  } finally {
    await windows.close();
  }
}
