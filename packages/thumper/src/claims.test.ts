import { expect, test } from "vitest";
import { parseManifest } from "./manifest/parse.ts";
import { explain } from "./problems.ts";
import { resolve } from "./resolve.ts";

const clone = (name, cell?) => ({ name: `kWeapon${name}`, base: "kWeaponBazooka", cell });

/** The reason of each mod that is off. */
function reasons(mods: Record<string, object>, off: string[] = []) {
  const folders = Object.entries(mods).map(([id, more]) => {
    const least = { spiceVersion: 1, id, name: id, version: "1.0.0", melange: { range: "" }, kind: "content" };
    const parsed = parseManifest({ ...least, ...more });
    if ("mistake" in parsed) throw new Error(parsed.mistake);
    return { id, dir: id, manifest: parsed.manifest };
  });
  const { problems } = resolve(folders, (id) => !off.includes(id), []);
  return Object.fromEntries([...problems].map(([id, problem]) => [id, explain(id, problem)]));
}

const ship = (id) => ({ meshes: [{ file: "assets/a.xom" }], vehicleMeshes: { SuperAirstrike: `${id}.Ship` } });
const [renamed, drawn] = [{ name: "Poke" }, { panelIcon: "a.png" }];

test.each([
  [{ weapons: [clone("One")] }, { weapons: [clone("One")] }, "a weapon called kWeaponOne"],
  [{ weapons: [clone("One", 39)] }, { weapons: [clone("Two", 39)] }, "cell 39 of the weapon panel"],
  [
    { weaponText: { kWeaponProd: renamed } },
    { weaponText: { kWeaponProd: renamed } },
    "the name and help of kWeaponProd",
  ],
  [{ weapons: [clone("One")] }, { weaponIcons: { kWeaponOne: drawn } }, "the icons of kWeaponOne"],
  [ship("a"), ship("b"), "the mesh of SuperAirstrike"],
])("the later mod loses a clash: %#", (a, b, what) => {
  expect(reasons({ b, a })).toEqual({
    b: `b is off because a, which loads earlier, already has ${what}. Switch one of the two off.`,
  });
  expect(reasons({ b, a }, ["a"])).not.toHaveProperty("b");
});

test("one mod may rename a weapon whose icon is another's, and ask for a cell that another merely might take", () => {
  const a = { weaponText: { kWeaponProd: renamed }, weapons: [clone("One")] };
  expect(reasons({ a, b: { weaponIcons: { kWeaponProd: drawn }, weapons: [clone("Two", 29)] } })).toEqual({});
});

test("a mod that does not fit claims nothing, and takes the mods that need it along", () => {
  const found = reasons({
    a: { weapons: [clone("One"), clone("Two")] },
    b: { weapons: [clone("Three"), clone("Four")] },
    c: { dependencies: ["b"], weapons: [clone("Five")] },
    d: { weapons: [clone("Three")] },
  });
  expect(Object.keys(found)).toEqual(["b", "c"]);
  expect(found.b).toContain("too few are left after a.");
});
