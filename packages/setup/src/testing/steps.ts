// Stops at each write to the disk. A test file enables it with `vi.mock("node:fs", ...)` and `watched`.
type Fs = typeof import("node:fs");

const fs = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");
const writes = ["renameSync", "rmSync", "rmdirSync", "mkdirSync", "writeFileSync", "createWriteStream"] as const;

export const disk: { beforeWrite?: ((name: string, ...args: string[]) => void) | undefined } = {};

export function watched(): Fs {
  const wrappers = writes.map((name) => {
    const write = (...args: string[]): unknown => {
      disk.beforeWrite?.(name, ...args);
      // Waiting for the disk would be most of the tests' time, and a kill does not lose what is not flushed.
      const unflushed = args.map((each) => (Object(each).flush ? { ...Object(each), flush: false } : each));
      return (fs[name] as (...args: unknown[]) => unknown)(...unflushed);
    };
    return [name, write];
  });
  return { ...fs, ...Object.fromEntries(wrappers) };
}

function linkTree(from: string, to: string): void {
  fs.mkdirSync(to);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? linkTree : fs.linkSync)(join(from, entry.name), join(to, entry.name));
  }
}

/** Runs `work`, and gives copies of `folder` as a kill before each of its writes would have left it. */
export async function killStates(folder: string, into: string, work: () => Promise<unknown>): Promise<string[]> {
  const states: string[] = [];
  const inner = disk.beforeWrite;
  disk.beforeWrite = (name, ...args) => {
    if (name !== "mkdirSync" || !fs.existsSync(args[0] as string)) {
      states.push(join(into, `${states.length}`));
      linkTree(folder, states.at(-1) as string);
    }
    inner?.(name, ...args);
  };
  try {
    await work();
  } finally {
    disk.beforeWrite = undefined;
  }
  return states;
}
