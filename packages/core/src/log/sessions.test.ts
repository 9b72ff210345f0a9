import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../scratch.test-support.ts";
import { pruneSessions } from "./sessions.ts";

vi.mock("node:fs", () => {
  const fs = process.getBuiltinModule("node:fs");
  const asLink = { isFile: () => false, isDirectory: () => false, isSymbolicLink: () => true };
  const listed = (folder: string) => fs.readdirSync(folder, { withFileTypes: true });
  return { ...fs, readdirSync: (folder: string) => listed(folder).map((entry) => Object.assign(entry, asLink)) };
});

test("old sessions are deleted in OneDrive, where a listing calls everything a link", () => {
  const root = scratchFolder();
  const names = ["2020-01-01_00-00-00_pid0", "2020-01-02_00-00-00_pid0"];
  for (const name of names) {
    mkdirSync(join(root, name));
    writeFileSync(join(root, name, "events.jsonl"), "");
  }
  pruneSessions(root, names[1], { maxSessions: 1, maxBytes: 1000 });
  expect(readdirSync(root).map(({ name }) => name)).toEqual([names[1]]);
});
