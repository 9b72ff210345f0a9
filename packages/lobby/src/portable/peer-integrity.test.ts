import { memoryLog } from "@melange/core";
import { expect, test, vi } from "vitest";
import { PeerIntegrity } from "./peer-integrity.ts";
import { FakeSteam, me } from "./steam.test-support.ts";

const [exe16, data16] = ["a".repeat(16), "b".repeat(16)];
const same = `1;${exe16};${data16};0`;
const settle = () => new Promise(setImmediate);

function setUp() {
  const steam = new FakeSteam();
  const logs = memoryLog();
  const shown = new Set<string>();
  const hashFiles = vi.fn(async () => ({ exe16, data16, files: 1, missing: 0, data2: false, overlayFiles: 0 }));
  const isFileCheckOff = vi.fn(() => false);
  const show = ({ message }) => {
    shown.add(message);
    return { [Symbol.dispose]: () => void shown.delete(message) };
  };
  const needs = { lobby: steam.lobby, log: logs.category("handshake"), hashFiles, isFileCheckOff };
  const integrity = new PeerIntegrity({ ...needs, menuNotices: { show } });
  return { steam, logs, shown, hashFiles, isFileCheckOff, integrity };
}

test("the files are hashed once, at the first lobby", async () => {
  const { steam, hashFiles } = setUp();
  expect(hashFiles).not.toHaveBeenCalled();
  for (let visit = 0; visit < 3; visit++) {
    steam.enter();
    if (visit > 0) await settle();
    steam.lobby.left();
  }
  expect(hashFiles).toHaveBeenCalledOnce();
  expect(steam.writes.filter((write) => write === `mlg.gid=${same}`)).toHaveLength(2);
});

test("the warning comes and goes with the difference, and the log has no name in it", async () => {
  const { steam, logs, shown, isFileCheckOff, integrity } = setUp();
  steam.enter();
  steam.otherShares("mlg.gid", `1;${data16};${data16};0`);
  expect(shown.size).toBe(0);
  await settle();
  expect([...shown]).toEqual(["Sage: different game build."]);
  steam.otherShares("mlg.gid", "1;garbage");
  expect(shown.size).toBe(0);
  steam.otherShares("mlg.gid", same);
  isFileCheckOff.mockReturnValue(true);
  integrity.update();
  expect([...shown]).toEqual(["Sage: your game's CRC check is off."]);
  expect(steam.writes.at(-1)).toBe(`mlg.gid=1;${exe16};${data16};2`);
  steam.present = [me];
  steam.lobby.refresh();
  expect(shown.size).toBe(0);
  expect([logs.find("different game build"), logs.find("Sage")]).toEqual([["game_files_lobby"], []]);
});

test("files that cannot be read give no false warning, and are tried again", async () => {
  const { steam, logs, shown, hashFiles, integrity } = setUp();
  hashFiles.mockRejectedValueOnce(new Error("EBUSY"));
  steam.enter();
  steam.otherShares("mlg.gid", same);
  await settle();
  expect([integrity.own, shown.size, logs.find("EBUSY").length]).toEqual([undefined, 0, 1]);
  steam.lobby.left();
  steam.enter();
  await settle();
  expect(integrity.own).toEqual({ exe: exe16, data: data16, flags: 0 });
});
