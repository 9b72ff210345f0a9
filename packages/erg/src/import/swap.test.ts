import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratch } from "../scratch.test-support.ts";
import { Player } from "./player.test-support.ts";

/** Calls `before` ahead of each rename, and of each write or deletion of the journal. */
function watchSteps(before) {
  for (const name of ["renameSync", "writeFileSync", "rmSync"]) {
    const original = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (name === "renameSync" || String(args[0]).includes("place.json")) before(name);
      return original(...args);
    });
  }
  syncBuiltinESMExports();
}

function stopWatching() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}
afterEach(stopWatching);

const copyOf = (from) => new Player((folder) => fs.cpSync(from, folder, { recursive: true }));

/** All but the work in hand, and the time of the import. */
const stateOf = (player) =>
  JSON.stringify(
    Object.entries(
      player.files(/^(Mods|Melange)\/(?!thumper-state|\.import\/demo\/(stage|old|bin)\/|.*\.tmp$)/),
    ).sort(),
  ).replace(/importedAt[^,]*/, "");

const race = { file: "Race", scripts: "RR" };

async function imported() {
  const player = new Player().offer([{ file: "A" }, race]);
  await player.import();
  return player;
}

describe.each([
  ["a first import", () => new Player().offer([{ file: "A" }, race]), (player) => player.import()],
  ["an import with fewer packs", async () => (await imported()).offer([race]), (player) => player.import()],
  ["a removal", imported, (player) => player.call("uninstall").catch((error) => error)],
])("%s", (_, prepare, act) => {
  test("killed at any step, the next start has the old mods or the new", async () => {
    const player = await prepare();
    const [old, images] = [stateOf(player), []];
    watchSteps(() => {
      images.push(scratch());
      fs.cpSync(player.folder, images.at(-1), { recursive: true });
    });
    await act(player);
    stopWatching();
    const states = [old, stateOf(player)];
    expect(images.map((image) => states.indexOf(stateOf(copyOf(image)))).join("")).toMatch(/^0{7,}1+$/);
  });

  test("with a rename refused, the mods are as they were", async () => {
    const original = await prepare();
    const old = stateOf(original);
    let failing = 0;
    for (; ; failing++) {
      const player = copyOf(original.folder);
      player.thumper.rescan();
      let renames = 0;
      watchSteps((syscall) => {
        if (syscall === "renameSync" && renames++ === failing)
          throw Object.assign(new Error(), { code: "EIO", syscall });
      });
      const { message = "" } = await act(player);
      stopWatching();
      if (!message.includes("EIO")) break;
      expect(stateOf(player)).toBe(old);
      expect(player.files(/\/(stage|old|bin)\//)).toEqual({});
    }
    expect(failing).toBeGreaterThan(6);
  });
});
