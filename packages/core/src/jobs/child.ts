import { once } from "node:events";
import type { Readable, Writable } from "node:stream";

/** A running process, which does not outlive ours. */
export interface Child {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** How it ended, such as `exit code 3`, once its output is closed. */
  readonly ended: Promise<string>;
  /** Does nothing once it has ended. */
  kill(): void;
}

export type StartChild = (executable: string, args: readonly string[]) => Promise<Child>;

export const spawnChild: StartChild = async (executable, args) => {
  const env = { ...process.env, NODE_OPTIONS: undefined };
  const child = process.getBuiltinModule("node:child_process").spawn(executable, args, { env, windowsHide: true });
  const ended = new Promise<string>((resolve) => {
    child.on("close", (code, signal) => resolve(signal ?? `exit code ${code}`));
  });
  await once(child, "spawn");
  // All that can still fail is ending it.
  child.on("error", () => {});
  const { stdin, stdout, stderr } = child;
  return { stdin, stdout, stderr, ended, kill: () => void child.kill("SIGKILL") };
};
