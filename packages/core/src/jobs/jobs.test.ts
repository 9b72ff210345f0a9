import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../scratch.test-support.ts";
import { hashFile, Jobs } from "./index.ts";

const worker = `
  import { writeFileSync } from "node:fs";
  import { hashFile, serveJobs } from ${JSON.stringify(new URL("./index.ts", import.meta.url).href)};
  const jobs = {
    pid() { process.stdout.write("noise"); return process.pid; },
    die() { console.error("last words"); process.exit(3); },
    spin(path) { writeFileSync(path, ""); for (;;); },
    wait: (path, signal) => new Promise((resolve) => signal.onabort = () => resolve(writeFileSync(path, ""))),
  };
  serveJobs([hashFile, ...Object.entries(jobs).map(([name, run]) => ({ name, run }))]);`;
const [pid, die, spin, wait] = ["pid", "die", "spin", "wait"].map((name) => ({ name }));

function start(options) {
  const args = ["--experimental-strip-types", "--no-warnings", "--input-type=module", "-e", worker];
  const jobs = new Jobs({ executable: process.execPath, args, ...options });
  onTestFinished(() => jobs[Symbol.dispose]());
  return jobs;
}

const exited = (id) => vi.waitFor(() => expect(() => process.kill(id, 0)).toThrow(), 15_000);
const appeared = (path) => vi.waitFor(() => expect(existsSync(path)).toBe(true), 15_000);

test("one worker hashes files and survives jobs that fail", async () => {
  const jobs = start();
  const path = join(scratchFolder(), "file");
  const content = Buffer.alloc(3_000_001, "worms");
  writeFileSync(path, content);
  const first = await jobs.run(pid);
  expect(await jobs.run(hashFile, { path })).toEqual({
    sha256: createHash("sha256").update(content).digest("hex"),
    size: content.length,
  });
  await expect(jobs.run(hashFile, { path: `${path}.no` })).rejects.toMatchObject({ code: "ENOENT" });
  await expect(jobs.run({ name: "unknown" })).rejects.toThrow("no such job");
  await expect(jobs.run(pid, "x".repeat(2 ** 24))).rejects.toThrow("over 16 MB");
  expect(await jobs.run(pid)).toBe(first);
});

test("an idle worker leaves, and the next job starts another", async () => {
  const jobs = start({ idleMilliseconds: 10 });
  const first = await jobs.run(pid);
  await exited(first);
  expect(await jobs.run(pid)).not.toBe(first);
});

test("a worker that dies fails every waiting job, and is started again", async () => {
  const jobs = start();
  const results = await Promise.allSettled([jobs.run(wait, "unused"), jobs.run(die)]);
  for (const { reason } of results) expect(reason.message).toMatch(/did not finish.*exit code 3.*last words/);
  expect(await jobs.run(pid)).toBeGreaterThan(0);
});

test("a missing executable is named, each time", async () => {
  const jobs = start({ executable: join(scratchFolder(), "melange-worker.exe") });
  await expect(jobs.run(pid)).rejects.toThrow("melange-worker.exe could not be started");
  await expect(jobs.run(pid)).rejects.toThrow("melange-worker.exe could not be started");
});

test("cancelling reaches one job, and disposing the rest", async () => {
  const jobs = start();
  const [cancelledMark, otherMark] = [join(scratchFolder(), "a"), join(scratchFolder(), "b")];
  const controller = new AbortController();
  const other = jobs.run(wait, otherMark);
  const cancelled = jobs.run(wait, cancelledMark, { signal: controller.signal });
  controller.abort(new Error("enough"));
  await expect(cancelled).rejects.toThrow("enough");
  await expect(jobs.run(pid, null, { signal: controller.signal })).rejects.toThrow("enough");
  await appeared(cancelledMark);
  expect(existsSync(otherMark)).toBe(false);
  jobs[Symbol.dispose]();
  await expect(other).rejects.toThrow("closing");
  await appeared(otherMark);
});

test("a stuck job that is cancelled ends its worker", async () => {
  const jobs = start();
  const first = await jobs.run(pid);
  const mark = join(scratchFolder(), "spinning");
  const controller = new AbortController();
  const stuck = jobs.run(spin, mark, { signal: controller.signal });
  await appeared(mark);
  controller.abort();
  await expect(stuck).rejects.toThrow("aborted");
  expect(await jobs.run(pid)).not.toBe(first);
  await exited(first);
});
