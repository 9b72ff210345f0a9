import { memoryLog } from "@melange/core";
import { expect, test } from "vitest";
import { RationedLog } from "./rationed-log.ts";

test("a flood of one kind is cut short and counted, and hides no other kind", () => {
  const logs = memoryLog();
  let now = 0;
  const log = new RationedLog(logs.category("net"), { burst: 2, seconds: 10 }, () => now);
  for (let packet = 1; packet <= 1000; packet++) log.info("ack", () => `Ack ${packet}.`);
  log.info("abort", () => "Abort.");
  now = 10_000;
  for (const packet of [1001, 1002]) log.info("ack", () => `Ack ${packet}.`);
  log[Symbol.dispose]();
  expect(logs.records.map(({ msg }) => msg)).toEqual([
    "Ack 1.",
    "Ack 2.",
    "Abort.",
    "Ack 1001. (998 more were not logged.)",
    "ack: 1 more were not logged.",
  ]);
});
