import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { writeBundle } from "./bundle.ts";
import { sharedForm } from "./detail.ts";
import { compareFiles, inspectFile, inspectTick } from "./inspect.ts";
import { recorded, scratchFolder } from "./scratch.test-support.ts";

const peer = "76561198000000002";
const redactor = { text: (text: string) => text.replaceAll(peer, "steam-abc").replaceAll("Fremen", "%USERNAME%") };

test("a bundle has the format's entries, hides the peer, and reads back as it was made", async () => {
  const paths = [await recorded(300), await recorded(300, { hurtFrom: 260, modDiffersFrom: 260 })] as const;
  const difference = (await compareFiles(paths)).difference!;
  const [local, theirs] = await Promise.all(
    paths.map(async (path) => sharedForm((await inspectTick({ path, tick: 260 })).detail!)),
  );
  const path = join(scratchFolder(), "desync.zip");
  await writeBundle(
    {
      ...{ path, difference, mods: [], melange: "1", exeBuild: "1077", recording: paths[0], run: null },
      divergence: { source: "peer", serial: 2, peer },
      details: { local, peer: theirs },
      peers: [{ peer, state: "diverged" } as never],
      engineChecks: [{ kind: "check", tick: 400, t: 8000, ok: false, reason: "worm data" }],
    },
    { redactor, system: "{}", textLog: Buffer.from("a"), events: Buffer.from("{}") },
  );
  const zip = Object.fromEntries(
    Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, `${Buffer.from(bytes)}`]),
  );
  expect(Object.keys(zip).join(" ")).toBe(
    "report.json diff.txt detail-local.json detail-peer.json logs/Melange.log logs/session.jsonl mods.json sysinfo.txt match.wsr",
  );
  expect(Object.values(zip).join()).not.toContain(peer);
  expect(JSON.parse(zip["report.json"]!)).toMatchObject({
    ...{ format: 1, tick: 260, timeMs: 5200, compMask: 4, differing: ["worms"], contrib: "mod.rules.hash" },
    ...{ peer: "hash:abc", peers: [{ peer: "hash:abc" }], detail: { local: true, peer: true }, recording: "match.wsr" },
  });
  expect(zip["diff.txt"]!.replace(/[\da-f]{16}/g, "H").split("\n")).toEqual([
    "# desync at tick 260 (t=5200 ms), match 2, peer hash:abc",
    "# engine H -> H",
    "# mods H -> H",
    "# component worms H -> H",
    "# contributor mod.rules.hash H -> H",
    "# The hashes first differed at tick 260; the game's own check failed at tick 400 (worm data).",
    "# fields: ours -> theirs (1)",
    "worms[3].energy 100 -> 1",
    "",
  ]);
  const { match, desync } = await inspectFile({ path, timeline: true });
  expect(desync!.difference).toEqual(difference);
  expect(match).toMatchObject({ ticks: 300, teams: ["Atreides", "%USERNAME%", "Sardaukar", "Harkonnen"] });
  expect(match!.timeline!.teams.map(({ energy }) => energy[0])).toEqual([388, 384, 380, 376]);
  expect((await compareFiles([path, paths[1]])).difference).toEqual(difference);
});

test("a zip that is no whole bundle is refused with the reason", async () => {
  const path = join(scratchFolder(), "a.zip");
  const cases = [
    [zipSync({ "manifest.json": Buffer.from("{}") }), "no desync bundle"],
    [zipSync({ "report.json": Buffer.from("{}") }), "no usable tick"],
    [zipSync({ "report.json": Buffer.from('{"format":2}') }), "newer Melange"],
    [zipSync({ "report.json": Buffer.from("{}") }).subarray(0, 50), "incomplete"],
  ] as const;
  for (const [bytes, reason] of cases) {
    writeFileSync(path, bytes);
    await expect(inspectFile({ path })).rejects.toThrow(new RegExp(`^a.zip cannot be read: .*${reason}`));
  }
});
