import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import {
  addImage,
  addMesh,
  addObject,
  addResource,
  containerResource,
  copyResource,
  deepCopy,
  findMesh,
  flattened,
  listClass,
  newBank,
  newBundle,
  newXom,
  readImage,
  readMesh,
  readXom,
  refOf,
  refsOf,
  resourcesOf,
  setField,
  writeXom,
  type XomFile,
} from "./index.ts";
import { fromGltf, toGltf } from "./mesh/gltf.ts";
import { schemaWith } from "./schema/community.ts";

const reread = (file: XomFile) => readXom(writeXom(file), { schema: file.schema, mode: "strict" });

test("a bank is built from a deep copy, in the game's order, and leaves its source alone", () => {
  const source = newXom();
  const shared = addObject(source, "WeaponSettingsData", { Ammo: 3 });
  const scheme = addObject(source, "SchemeData", { Name: "Standard", Bazooka: shared, Sheep: shared });
  source.root = addObject(source, "XDataBank", { Section: 7 });
  addResource(source, "Int", "Other", 5);
  addResource(source, "Container", "Schemes", addObject(source, "SchemeColective", { Schemes: [scheme] }), 80);
  const before = writeXom(source);

  const bank = newBank(source);
  const [copy] = refsOf(copyResource(bank, source, "Schemes", "Mine"), "Schemes");
  setField(bank, refOf(copy, "Sheep")!, "Ammo", 9);
  expect(() => setField(bank, copy!, "Wins", 1.5)).toThrow("SchemeData, field Wins: expected a whole number");
  expect(() => setField(bank, copy!, "Name", "Ж")).toThrow("U+0416 cannot be stored");
  expect(() => setField(bank, copy!, "constructor", 1)).toThrow("has no field");

  const read = reread(bank);
  expect(read.objects.map(({ type }) => type)).toEqual([
    ...["XContainerResourceDetails", "XDataBank", "WeaponSettingsData", "SchemeData", "SchemeColective"],
  ]);
  expect(resourcesOf(read)).toMatchObject([{ kind: "Container", name: "Mine", flags: 80 }]);
  expect(read.root!.fields.Section).toBe(7);
  expect(refOf(refsOf(containerResource(read, "Mine").value, "Schemes")[0], "Bazooka")!.fields.Ammo).toBe(9);
  expect(writeXom(source)).toEqual(before);
});

test("a deep copy follows cycles and long chains, and shares no arrays", () => {
  const file = newXom();
  const first = addObject(file, "XGroup", { Core: addObject(file, "XIndexSet", { Index: Uint16Array.of(1) }) });
  let last = first;
  for (let count = 0; count < 20_000; count++) last = addObject(file, "XInteriorNode", { Children: [last] });
  first.fields.Children = [last];
  const copy = deepCopy(file, file, first);
  (refOf(copy, "Core")!.fields.Index as Uint16Array)[0] = 2;
  expect([file.objects.length, refOf(first, "Core")!.fields.Index]).toEqual([40_004, Uint16Array.of(1)]);
});

test("a copy into an older version of its class is refused only if a value would be lost", () => {
  const [source, target] = [newXom(), newXom()];
  listClass(target, "XMaterial", newXom());
  const material = addObject(source, "XMaterial", { Power: 2 });
  deepCopy(target, source, material);
  expect(reread(target).objects[0]!.fields).not.toHaveProperty("Fresnel");
  material.fields.FresnelPower = 1;
  expect(() => deepCopy(target, source, material)).toThrow("cannot hold its FresnelPower");
});

test("an image is stored bottom row first, with mip levels rounded down", () => {
  const grey = (values: number[]) => Uint8Array.from(values.flatMap((value) => [value, value, value]));
  const picture = { width: 4, height: 2, channels: 3 as const, pixels: grey([1, 2, 10, 20, 4, 4, 30, 41]) };
  const image = addImage(newXom(), "ramp", picture);
  expect(image.fields).toMatchObject({ Format: 0, MipLevels: 3, Strides: Uint32Array.of(12, 6, 3) });
  expect(image.fields.Offsets).toEqual(Uint32Array.of(0, 24, 30));
  expect(image.fields.Data).toEqual(grey([4, 4, 30, 41, 1, 2, 10, 20, 2, 25, 13]));
  expect(readImage(image)).toEqual(picture);
  image.fields.Width = 60_000;
  expect(() => readImage(image)).toThrow("field Data");
});

const triangle = {
  name: "face",
  positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0),
  indices: Uint32Array.of(0, 1, 2),
};
const moved = (x: number) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 0, 1];
const tree = [
  {
    name: "arm",
    matrix: moved(2),
    primitives: [],
    children: [{ name: "hand", matrix: moved(3), primitives: [triangle, triangle], children: [] }],
  },
];

test.each([false, true])("a mesh returns from a bundle and from glTF, with keepNodes %s", (keepNodes) => {
  const bundle = newBundle();
  addMesh(bundle, "my.Mesh", tree, { keepNodes });
  const file = reread(bundle);
  expect(file.root!.fields.Graphs).toMatchObject([{ Name: "my.Mesh", Graph: { type: "XMeshDescriptor" } }]);
  const nodes = fromGltf(toGltf("mesh", readMesh(file, findMesh(file, "my.Mesh")), { keepNodes }));
  expect(nodes[0]!.name).toBe(keepNodes ? "arm" : "face");
  expect(flattened(nodes)).toMatchObject(Array(2).fill({ matrix: moved(5), primitives: [triangle] }));
  expect(() => addMesh(file, "my.Mesh", tree)).toThrow("already a mesh");
});

test("a stale identity matrix gives way to the transform's parts, and a skew is baked into the vertices", () => {
  const file = newBundle();
  const mesh = addMesh(file, "mesh", flattened(tree).slice(1));
  const { fields } = file.objects.find(({ type }) => type === "XTransform")!;
  const quarter = Math.PI / 2;
  Object.assign(fields, {
    Matrix: [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0],
    Rotate: [quarter, 0, quarter],
    Scale: [2, 1, 1],
  });
  const rounded = readMesh(file, mesh)[0]!.matrix.map((value) => Math.round(value) + 0);
  expect(rounded).toEqual([0, 2, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 5, 0, 0, 1]);

  fields.Matrix = [1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 7];
  const [skewed] = fromGltf(toGltf("mesh", readMesh(file, mesh)));
  expect([...skewed!.primitives[0]!.positions]).toEqual([0, 0, 7, 1, 0, 7, 1, 1, 7]);
});

test("a mesh that contains itself is refused", () => {
  const file = newXom();
  const group = addObject(file, "XGroup");
  group.fields.Children = [group, group];
  expect(() => readMesh(file, group)).toThrow("contains itself");
});

test("a community schema adds classes in either form, and leaves out what it cannot read", () => {
  const xml = `\ufeff<xomSCHM><XContainer guid="{5E1CD446-48A3-44FE-A55A-E247B8F5E713}">
    <Hat guid="{00112233-4455-6677-8899-AABBCCDDEEFF}"><Size Xver="2" x="XFloat" y="XFloat" />
      <Old Nver="2">XBool</Old><Pins href="Pin" Xtype="XCollection" /></Hat>
    <Odd guid="{10112233-4455-6677-8899-AABBCCDDEEFF}"><Data>XMystery</Data></Odd></XContainer></xomSCHM>`;
  const fields = [
    { name: "Size", type: "Vector2f", attrs: { Schema: { FromVersion: "2" } } },
    { name: "Old", type: "bool", obsolete: true, attrs: { Obsolete: { FromVersion: "2" } } },
    { name: "Handle", type: "u32", transient: true },
    { name: "Pins", type: "ref", array: true },
  ];
  const guid = "33221100554477668899aabbccddeeff";
  const json = {
    classes: { Hat: { parent: null, guid, fields }, Odd: { fields: [{ name: "Data", type: "pointer" }] } },
  };
  for (const schema of [xml, JSON.stringify(json)].map(schemaWith)) {
    const file = newXom(schema);
    expect(addObject(file, "Hat").fields).toEqual({ Size: [0, 0], Pins: [] });
    expect(file.types[1]).toMatchObject({ guid, version: 2 });
    expect(schema.named("Odd")).toBeUndefined();
  }
  expect(() => schemaWith('{"classes":{"A":{"parent":"A","fields":[]}}}')).toThrow("derives from itself");
  expect(() => schemaWith(xml.slice(0, -20))).toThrow("neither XML nor JSON");
});

test("the main entry bundles for a browser and runs without Node's globals", async () => {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "index.ts")],
    ...{ bundle: true, platform: "browser", globalName: "sieve", write: false },
  });
  const use = "const file = sieve.newBundle(); sieve.readXom(sieve.writeXom(file)).root.type";
  expect(runInNewContext(`${outputFiles![0]!.text};${use}`, { TextDecoder })).toBe("XGraphSet");
});
