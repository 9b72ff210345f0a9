import { expect, test } from "vitest";
import { describePacket, Traffic } from "./traffic.ts";

test("traffic is summed by peer, and counting then starts again", () => {
  const traffic = new Traffic();
  traffic.count("sent", 7n, 10);
  traffic.count("sent", 7n, 4);
  traffic.count("received", 7n, 30);
  expect(traffic.summarise()).toEqual(["Traffic with 7: sent 2 packets (14 bytes), received 1 (30 bytes)."]);
  expect(traffic.summarise()).toEqual([]);
});

test("a crowd of senders takes a bounded number of lines", () => {
  const traffic = new Traffic();
  for (let peer = 0n; peer < 1000n; peer++) traffic.count("received", peer, 1);
  expect(traffic.summarise().slice(32)).toEqual([expect.stringMatching(/others.*received 968 /)]);
});

test.each([
  ["", "too short for a header"],
  ["040000", "too short for a header"],
  ["14000000", "data 5"],
  ["fdffffff", "acknowledgement 1073741823"],
  ["06000000", "type 2 1"],
])("the packet %j is %s", (hex, meaning) => expect(describePacket(Buffer.from(hex, "hex"))).toBe(meaning));
