import { readdirSync, readFileSync, readlinkSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch.test-support.ts";
import { BackgroundWrite } from "./background-write.ts";

function openFiles() {
  return readdirSync("/proc/self/fd").flatMap((fd) => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`);
    } catch {
      return [];
    }
  });
}

test.runIf(process.platform === "linux")(
  "the file is never open between turns, when a save may replace it",
  async () => {
    const path = join(realpathSync(scratchFolder()), "Melange.ini");
    writeFileSync(path, "old");
    let done = false;
    const writing = new BackgroundWrite().run(
      path,
      100,
      (content) => Buffer.from(`${content} and new`),
      () => (done = true),
    );
    for (; !done; await nextTurn()) expect(openFiles()).not.toContain(path);
    await writing;
    expect(readFileSync(path, "utf8")).toBe("old and new");
  },
);
