// Erg's methods and command line, on the stand-in's own levels.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { carved, diffLevels, isSolid, loadedLevel } from "@melange/erg/model";
import { Install } from "@melange/erg/portable";
import { PlainClient } from "@melange/oasis/testing";
import { PNG } from "pngjs";
import { expect, onTestFinished, test, vi } from "vitest";
import { gameFolder, scratchFolder, startGame } from "./support/game.ts";

const cli = join(import.meta.dirname, "../packages/cli/bin");
const xomtool = (...args) =>
  spawnSync(process.execPath, [join(cli, "xomtool.js"), "level", ...args], { encoding: "utf8" });

async function connect(url) {
  const client = await PlainClient.greeted(url);
  onTestFinished(() => client[Symbol.dispose]());
  const cookie = (await fetch(url, { redirect: "manual" })).headers.get("set-cookie").split(";")[0];
  const get = async (path) =>
    Buffer.from(await (await fetch(new URL(path, url), { headers: { cookie } })).arrayBuffer());
  async function load(params) {
    const scene = await client.call("level.load", { ...params, surround: true });
    return loadedLevel(scene, await get(scene.blobsUrl));
  }
  return Object.assign(client, { get, load });
}

async function standaloneOn({ path, documents }) {
  const server = spawn(process.execPath, [
    join(cli, "melange.js"),
    "oasis",
    path,
    "--documents",
    documents,
    "--port",
    "0",
  ]);
  onTestFinished(() => void server.kill());
  return connect(String((await once(server.stdout, "data"))[0]).trim());
}

test("a level is edited and exported in the game, and the standalone server waits its turn", async () => {
  const folder = gameFolder();
  const [game, outside] = await Promise.all([startGame(folder, { noDraw: true }), standaloneOn(folder)]);
  const inside = await connect((await game.ask("oasis.start")).url);
  const { bases } = await inside.call("level.list");
  expect(bases.map(({ theme }) => theme)).toEqual(["WILDWEST", "CAMELOT", "PIRATE", "ARCTIC"]);

  const { id: project } = await inside.call("level.new", { base: "Multi.CastleGreen", slug: "ruin", title: "Ruin" });
  const [base, edited] = [await inside.load({ base: "Multi.CastleGreen" }), await inside.load({ project })];
  const words = [...edited.voxels.values()][5];
  expect(words.some(isSolid)).toBe(true);
  words.set(words.map(carved));
  const patch = diffLevels(base, edited);
  expect(await inside.call("level.save", { project, patch })).toMatchObject({ saved: true, warnings: [] });
  await expect(inside.call("level.save", { project, patch: { ...patch, water: { level: 2000 } } })).rejects.toThrow(
    "-32602: water.level",
  );
  expect((await inside.call("level.script.put", { project, text: "\nx = = 1" })).problems).toMatchObject([{ line: 2 }]);

  const order = { project, modId: "ruins", name: "Ruins", version: "1.0.0", mode: "install" };
  await expect(outside.call("level.save", { project, patch })).rejects.toThrow("-32002");
  await expect(outside.call("level.export", order)).rejects.toThrow("-32003");
  expect(await inside.call("level.export", order)).toMatchObject({ restartRequired: true });
  expect([
    ...(await outside.load({ base: (await outside.call("level.list")).bases.at(-1).key })).voxels.values(),
  ]).toEqual([...edited.voxels.values()]);

  const { entries, atlas, materials } = await inside.call("level.palette", { theme: "CAMELOT" });
  expect(entries.at(-1)).toMatchObject({ resource: "CAMELOT1", role: "scenery" });
  expect((await inside.get(`/erg/assets/${entries.at(-1).preview}.glb`)).toString("latin1")).toMatch(
    /^glTF.*baseColorFactor/s,
  );
  const [red, green, blue] = PNG.sync.read(await inside.get(`/erg/assets/${atlas}.png`)).data;
  expect([materials[0].name, green > red + 40, green > blue + 40]).toEqual(["Ground", true, true]);
  const { surround } = await inside.call("level.palette", { theme: "ARCTIC" });
  const { colours } = await inside.call("level.palette", {
    theme: "ARCTIC",
    textures: [surround.heightmapBase, "None"],
  });
  expect([surround.heightmapBase, colours[0] >> 20, colours[1]]).toEqual(["Shore_cfe6f5", 0xc, null]);
  expect((await inside.call("level.objects")).weapons).toContain("kWeaponBazooka");
  expect((await inside.call("level.themes")).materialFiles).toContain("ThemeLunar\\ThemeLunar.txt");

  inside[Symbol.dispose]();
  await vi.waitFor(() => outside.call("level.load", { project }), { timeout: 10_000 });
});

test("the stand-in's levels are within the engine's limits", () => {
  const install = new Install(gameFolder({ vanilla: true }).path);
  expect(install.versusLevels).toHaveLength(4);
  for (const level of install.versusLevels) {
    const { frames, details } = install.loadBase(level).scene;
    expect(Math.max(...frames.flatMap(({ size }) => size))).toBeLessThanOrEqual(31);
    expect(frames.reduce((sum, { size: [x, y, z] }) => sum + x * y * z, 0)).toBeLessThan(65_536);
    expect(details.filter(({ role }) => role === "spawn")).toHaveLength(8);
  }
});

test("xomtool unpacks a level, diffs an edit of it and builds that", () => {
  const [game, work] = [gameFolder({ vanilla: true }).path, scratchFolder()];
  const at = (name) => join(work, name);
  expect(xomtool("unpack", join(game, "Data/Maps/Multi_PalmAtoll.xan"), "-o", at("a.json")).stderr).toBe(
    "19 frames, 17 details, 16 blobs\n",
  );
  const scene = JSON.parse(readFileSync(at("a.json"), "utf8"));
  scene.details[0].pos = [1, 9, 1];
  writeFileSync(at("b.json"), `\uFEFF${JSON.stringify(scene, null, 1)}`);
  expect(xomtool("diff", at("a.json"), at("b.json"), "-o", at("patch.json")).status).toBe(0);
  const build = (out) =>
    xomtool("build", "--patch", at("patch.json"), "--game", game, "--out", out, "--stem", "my_atoll");
  expect(build(at("out")).stdout).toMatch(/my_atoll\.xan \(\d+ bytes\)/);
  expect(JSON.parse(xomtool("unpack", at("out/Maps/my_atoll.xan")).stdout).details).toEqual(scene.details);

  expect([build(join(game, "data", "New")).status, readdirSync(join(game, "Data")).includes("New")]).toEqual([
    3,
    false,
  ]);
  writeFileSync(join(game, "Data/Multi_PalmAtoll.XOM"), readFileSync(join(game, "Data/Multi_CastleGreen.XOM")));
  expect(build(at("other"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("the .xom of Multi.PalmAtoll changed"),
  });
  expect(existsSync(at("other"))).toBe(false);
});
