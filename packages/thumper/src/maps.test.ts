import { expect, test } from "vitest";
import { type Files, Install, mod, statesOf } from "./scratch.test-support.ts";

function pack(id: string, more: object = {}, { count = 1, built = true } = {}): Files {
  const levels = Array.from({ length: count }, (_, index) => ({ slug: `m${index}`, title: "A map" }));
  const files = levels.flatMap(({ slug }) => [`${id}_${slug}.xom`, `MAPS/${id}_${slug}.XAN`]);
  return {
    ...mod(id, { kind: "content", entry: {}, levels, ...more }),
    ...Object.fromEntries((built ? files : []).map((file) => [`Mods/${id}/assets/levels/${file}`, ""])),
  };
}

test("a pack without its files is not built once it is on, and the sweep leaves it", () => {
  const install = new Install(
    pack("on", {}, { built: false }),
    pack("off", { defaultEnabled: false }, { built: false }),
  );
  const thumper = install.start({ sweep: true });
  expect(statesOf(thumper)).toEqual({ on: "incompatible", off: "disabled" });
  expect(thumper.get("on").reason).toContain("not built (on_m0.XOM is missing)");
});

test("the pack that passes 256 maps is the one that is blocked", () => {
  const packs = [..."abcdefghi"].map((id) => pack(id, {}, { count: 32 }));
  expect(statesOf(new Install(...packs).start())).toMatchObject({ h: "enabled", i: "blocked" });
});

test("only a pack of maps alone that nothing needs is switched without a restart, and only when the game allows", () => {
  const install = new Install(
    pack("plain"),
    pack("scripted", { entry: { sim: "main.lua" } }),
    { ...pack("loose"), "Mods/loose/assets/loose/loose.a.tga": "" },
    pack("needed"),
    mod("rules", { kind: "content", dependencies: ["needed"] }),
  );
  const thumper = install.start();
  expect(thumper.setEnabled("plain", false).state).toBe("restart-required");
  thumper.mapsMayChange = () => true;
  for (const id of ["scripted", "loose", "needed"])
    expect(thumper.setEnabled(id, false).state).toBe("restart-required");
  expect(thumper.get("plain").state).toBe("disabled");
  expect(thumper.setEnabled("plain", true).state).toBe("enabled");

  install.write(pack("rival", { conflicts: ["scripted"] }));
  thumper.rescan();
  expect(thumper.get("rival").state).toBe("restart-required");
});

test("a pack that the game refuses is blocked until it is switched again", () => {
  const thumper = new Install(pack("plain")).start();
  thumper.mapsMayChange = () => true;
  expect(thumper.refuseMaps("plain", "x.csh is a shadow cache. Delete it")).toBe(true);
  thumper.rescan();
  expect(thumper.get("plain")).toMatchObject({
    state: "blocked",
    active: false,
    reason: expect.stringContaining("x.csh"),
  });
  expect(thumper.setEnabled("plain", true).active).toBe(true);
});
