import * as fs from "node:fs";
import { join } from "node:path";
import type { Report } from "@melange/diagnostics/doctor";
import { bindingsByFeature } from "@melange/engine/bindings";
import { expect, test } from "vitest";
import { buildBinary } from "../tools/build/mingw.ts";
import { runMelange } from "./support/cli.ts";
import { gameFolder, scratchFolder, startGame } from "./support/game.ts";

const having = ({ features }: Report, wanted: string) =>
  features.flatMap(({ feature, verdict }) => (verdict === wanted ? feature : []));
const check = ({ features }: Report, name: string) =>
  features.flatMap(({ checks }) => checks).find((c) => c.name === name);

function editExe(folder: string, edit: (exe: Buffer) => void) {
  const path = join(folder, "WormsMayhem.exe");
  const exe = fs.readFileSync(path);
  edit(exe);
  fs.writeFileSync(path, exe);
}

test("the stand-in passes, on disk and live with our hooks in, and the report holds nothing personal", async () => {
  const settings = { "FrameInterval.IntervalMs": 8, "MouseFix.Enabled": 1, "NetSession.DeadPeerForfeit": 1 };
  const folder = gameFolder({ dir: join(scratchFolder(), "Zebulon's games"), settings });
  const fresh: Report = JSON.parse(runMelange(["doctor", folder.path, "--json"]).stdout);
  expect([fresh.healthy, having(fresh, "different")]).toEqual([true, []]);
  expect(fresh.features.map(({ feature }) => feature)).toEqual(Object.keys(bindingsByFeature));
  expect(having(fresh, "confirmed")).toEqual(expect.arrayContaining(["Frames", "EventBus", "FixRetransmit"]));
  expect(having(fresh, "not checkable")).toContain("FixThrottleMask");

  const game = await startGame(folder, { scene: "match", noDraw: true });
  await game.ask("wait 5");
  const live = await game.ask<Report & { text: string }>("doctor");
  expect(live.text).toContain("0 different");
  expect(live.healthy).toBe(true);
  for (const name of ["post", "limit", "renderSize", "messageVtables", "match", "worms"]) {
    expect(check(live, name)?.verdict, name).toBe("confirmed");
  }
  await game.quit();

  const { stdout, status } = runMelange(["doctor", join(folder.path, "WormsMayhem.exe")]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Melange was reached, and ran until the game closed")]);
  expect(stdout + live.text).not.toMatch(/zebulon|melange-test|[a-z]:\\/i);
});

test("the verb names what another plugin has changed in memory", async () => {
  const folder = gameFolder();
  const sources = [join(import.meta.dirname, "doctor", "meddler.c")];
  await buildBinary({ output: join(folder.path, "plugins", "WUM.Patch.asi"), sources, linkFlags: ["-shared"] });
  const live = await (await startGame(folder, { noDraw: true })).ask<Report & { text: string }>("doctor");
  expect([live.healthy, having(live, "different")]).toEqual([
    false,
    ["EventBus", "FrameInterval", "SmoothSixty", "Levels"],
  ]);
  expect(check(live, "limit")?.detail).toBe("at 0x4d919b found 0f 73, expected 10 73");
  expect(check(live, "post")?.detail).toContain("another plugin has written over Melange's hook");
  expect(check(live, "worms")).toMatchObject({ verdict: "not checkable", detail: "it needs a match" });
  expect(live.text).toMatch(/WUMPatch +Installed \(plugins\\WUM.Patch.asi\)/);
});

test("a site that was altered on disk is named, with its bytes, and only its feature", () => {
  const { path } = gameFolder();
  editExe(path, (exe) => exe.writeUInt8(0x90, exe.indexOf("a1a4b2950080487502", 0, "hex") + 5));
  const { stdout, status } = runMelange(["doctor", path]);
  expect(status).toBe(1);
  expect(stdout.match(/^ +different +\w+/gm)).toEqual([expect.stringContaining("NetServiceExit")]);
  expect(stdout).toContain("at 0x705fb4 found a1 a4 b2 95 00 90 48 75 02 8d 45 fc, expected a1 a4 b2 95 00 80");
});

test("a wrong build, a 64-bit exe and an empty folder are explained", () => {
  const { path } = gameFolder();
  const told = (folder: string) => {
    const { stdout, status } = runMelange(["doctor", folder]);
    return `${status} ${stdout}`;
  };
  editExe(path, (exe) => exe.write("AnotherExport!", exe.lastIndexOf("MelangeStandIn\0")));
  expect(told(path)).toMatch(/^1 .*is another build than Steam\/GOG #1077.*Verify the game's files/s);
  editExe(path, (exe) => {
    exe.writeUInt16LE(0x8664, exe.readUInt32LE(0x3c) + 4);
    exe.writeUInt16LE(0x20b, exe.readUInt32LE(0x3c) + 24);
  });
  expect(told(path)).toMatch(/^1 .*is a 64-bit program. Melange needs the game's own 32-bit exe/s);
  expect(told(scratchFolder())).toMatch(/^1 .*The folder is empty.*steamapps\\common\\WormsXHD/s);
});
