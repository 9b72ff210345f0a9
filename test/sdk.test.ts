// Each row of the table of headers in docs/deep-desert.md, by the mods in sdk/mods.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";
import { gameFolder, scratchFolder, startGame, startParty } from "./support/game.ts";
import { askAll } from "./support/online.ts";
import { picture } from "./support/pictures.ts";

const patiently = { timeout: 30_000, interval: 20 };
const granting = { "Thumper.AutoGrantDeepDesert": 1, "Sandbox.HotReload": 0 };
const read = (...path: string[]) => readFileSync(join(root, ...path), "utf8");

function copyOf(id: string) {
  const folder = join(scratchFolder(), id);
  cpSync(join(root, "test/sdk/mods", id), folder, { recursive: true });
  return folder;
}

test("the guide's example of a tick hook is the one that is run here", () => {
  expect(read("docs/deep-desert.md")).toContain(read("test/sdk/mods/tide/main.ts"));
});

test("a mod uses the equivalent of each header, and all that it registered goes with it", async () => {
  const [tour, tide] = [copyOf("tour"), copyOf("tide")];
  const settings = {
    ...granting,
    ...{ "MirageDebug.Enabled": 1, "MirageDebug.MinSeverity": "notification", "MirageTrace.Mode": "count" },
  };
  const folder = gameFolder({ mods: [tour, tide, join(root, "mods/stepping-stones")], settings });
  const game = await startGame(folder, { fast: true, noWorld: true });
  const ask = (line: string) => game.ask<any>(line);
  const eventually = (line: string) => expect.poll(() => ask(line), patiently);
  await ask("display 320 200");

  const verbs = (await ask("help")).map(({ verb }) => verb);
  const promised = /interface Verbs \{(.*?)\n {2}\}/s.exec(read("packages/sdk/types/deep-desert.d.ts"))![1]!;
  expect(verbs).toEqual(
    expect.arrayContaining([...promised.matchAll(/^ {4}"?([\w.-]+)"?\(/gm)].map(([, name]) => name)),
  );
  expect(await ask("tour.refused")).toContain('There is no verb "no.such"');
  expect(await ask("tour.log")).toMatchObject({ cat: "mod", lvl: "info", data: { mod: "tour", stops: [1, 2] } });
  expect(await ask('mod.tour.double {"n": 4}')).toBe(8);
  await ask("tour.export");
  expect(existsSync(join(folder.path, "tour.zip"))).toBe(true);
  const compat = async () => (await ask("gltrace.report")).items.filter(({ id }) => id === "tour");
  expect(await compat()).toEqual([
    { kind: "feature", id: "tour", status: "skipped", reason: "only a test", owner: "tour" },
  ]);
  const mods = await ask("tour.mods");
  expect(mods.order).toEqual(expect.arrayContaining(["1 tide content", "2 tour client"]));
  expect([mods.content.agreed, mods.content.hash.length, mods.callbacks > 10]).toEqual([true, 16, true]);

  await eventually("tour.levels").toEqual(["stepping-stones Stepping Stones"]);
  expect(await ask("tour.switch 0")).toEqual({ ok: true, reason: "" });
  await eventually("tour.levels").toEqual([]);
  for (const line of ["tour.byId GameLogic.Turn.Started", "play.hold 60", "overlay.show"]) await ask(line);
  await eventually("tour.seen").toMatchObject({ cell: 7 });
  await ask("overlay.hide");
  await ask('level.new {"base": "Multi.CastleGreen", "slug": "a", "title": "A"}');
  expect(await ask("tour.test a")).toMatchObject({ key: "Multi.ergtest_a" });
  await eventually("tour.seen").toMatchObject({ hashes: { engine: expect.stringMatching(/^[0-9a-f]{16}$/) } });

  await ask("render.watch");
  expect(await ask("tour.paint")).toEqual({ size: [320, 200], frames: true });
  await ask("wait 6");
  const painted = async () => {
    const { at } = await picture(game);
    return [String(at(24, 90)) === "0,255,0", String(at(10, 10)) === "0,0,255"];
  };
  expect(await painted()).toEqual([true, true]);
  expect(await ask("render.watch")).toMatchObject({ errors: 0, changes: 0 });
  expect(await ask("log.find glPopClientAttrib has no")).toHaveLength(3);
  const seen = await ask("tour.seen");
  const fields = { ownId: seen.rose.id, value: expect.closeTo(0.5, 0) };
  expect(seen).toMatchObject({
    ...{ rose: { className: "FloatMessage", fields }, roseEvent: fields, byId: "GameLogic.Turn.Started" },
    ...{ idInPlace: true, swapped: true, ping: { n: 1 }, camera: 16, label: "sky", depths: [1, 2] },
    stages: ["World", "WorldLate", "PostWorld", "Hud", "Final"],
    levels: ["test Multi.ergtest_a"],
    test: expect.arrayContaining(["armed", "playing"]),
    join: expect.stringContaining('needs "kind": "content"'),
  });
  expect(await ask("tour.state")).toMatchObject({
    ...{ match: { inMatch: true }, worms: expect.any(Number), inspected: true },
    ...{ water: expect.closeTo(seen.rose.fields.value, 3), wind: expect.arrayContaining(["Wind.Speed"]) },
  });
  const graphics = await ask("tour.graphics");
  expect(graphics).toMatchObject({ captures: 1, dump: 0, order: 7, effects: ["tour/idle"], shadows: true });
  expect([graphics.debug.debugContext, graphics.calls > 0, graphics.reloaded > 0]).toEqual([true, true, true]);
  expect(graphics.debug.messages).toContainEqual(expect.objectContaining({ text: "a marker of the tour" }));
  expect(await ask("tour.mistakes")).toEqual(
    ["only while its stage", "onStage", "onMessage", "addDecoder: fields.a.1", "must be a function"].map((text) =>
      expect.stringContaining(text),
    ),
  );
  const contributors = async () => (await ask("wormsign.contrib")).contributors.map(({ name }) => name);
  expect(await contributors()).toEqual(["mod.tide.ts"]);

  // The next versions keep only the guide's line and a listener, and try to act outside a tick.
  const beacon = /```ts\n(import \{ onStage.*?)```/s.exec(read("docs/deep-desert.md"))![1];
  writeFileSync(
    join(tour, "main.ts"),
    `${beacon}wum.events.on("Tide.Rose", (it) => console.log("rose", Object.keys(it).join()));`,
  );
  writeFileSync(
    join(tide, "main.ts"),
    `import { joinMatches } from "melange:sim";
    joinMatches((match) => ({ async tick(n) { if (n === 5) { match.send("Tide.Rose", 1.5); await 0; match.random(); } } }));`,
  );
  for (const line of ["thumper.reload tour", "thumper.reload tide", "wait 3"]) await ask(line);
  expect([await painted(), await compat()]).toEqual([[false, false], []]);
  expect((await ask("mods.list")).find(({ id }) => id === "tour").sandbox).toMatchObject({ loaded: true, faults: 0 });
  expect(await ask("log.find tide has left this match")).toHaveLength(1);
  for (const line of ["scene match", "digest 10", "wait 2"]) await ask(line);
  expect([await ask("log.find rose\tvalue"), await contributors()]).toEqual([["rose\tvalue"], []]);
  await eventually("log.find random works only in").toHaveLength(1);
});

test("online, a content mod's ticks stay in sync while one player watches, and need the same code", async () => {
  const [tide, guests] = [copyOf("tide"), copyOf("tide")];
  // Any mod with a grant counts as content, so the guest has one of that name, which does nothing.
  const idle = copyOf("tour");
  writeFileSync(join(idle, "main.ts"), "");
  const folders = [
    [tide, copyOf("tour")],
    [guests, idle],
  ].map((mods) => gameFolder({ mods, settings: granting }));
  const party = await startParty(folders, { args: ["/TURNS:1"] });
  const [host, guest] = party.games;
  const agreed = async () => (await askAll(party, "handshake.content")).map(({ agreed }) => agreed);
  await askAll(party, "online.await players 2");
  const source = read("test/sdk/mods/tide/main.ts");
  for (const [code, same] of [
    [`${source}// Changed.`, false],
    [source.replaceAll("\n", "\r\n"), true],
  ] as const) {
    writeFileSync(join(guests, "main.ts"), code);
    await guest.ask("thumper.reload tide");
    await expect.poll(agreed, patiently).toEqual([same, same]);
  }
  await host.ask("online.start");
  await askAll(party, "online.await match");
  const [ours, theirs] = await askAll(party, "digest 160");
  expect(ours).toEqual(theirs);
  const peer = async () => (await host.ask<any>("wormsign.peers"))[0];
  await expect.poll(async () => (await peer()).compared, patiently).toBeGreaterThan(100);
  expect(await peer()).toMatchObject({ contributorsMatch: true, divergedTick: 0 });
  const { lobby, rose } = await host.ask<any>("tour.seen");
  expect(rose.fields.value).toBeGreaterThan(0);
  expect(lobby.members.map(({ me, owner }) => [me, owner])).toEqual([
    [true, true],
    [false, false],
  ]);
});
