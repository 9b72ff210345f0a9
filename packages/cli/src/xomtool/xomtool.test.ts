import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addMesh, addObject, addResource, newBundle, newXom, readXom, refOf, writeXom } from "@melange/sieve";
import { encode as encodeJpeg } from "jpeg-js";
import { PNG } from "pngjs";
import { afterAll, describe, expect, test, vi } from "vitest";
import { texturedBox } from "./textured-box.test-support.ts";
import { runXomtool } from "./xomtool.ts";

const root = join(import.meta.dirname, "..", "..", "..", "..");
const samples = join(root, "..", "shared", "samples", "xom");
const folder = mkdtempSync(join(tmpdir(), "xomtool é "));
afterAll(() => rmSync(folder, { recursive: true }));

const at = (name: string) => join(folder, name);
const open = (path: string) => readXom(readFileSync(path), { mode: "strict" });
const sameFiles = (a: string, b: string) => readFileSync(a).equals(readFileSync(b));
function put(name: string, data: string | Uint8Array) {
  writeFileSync(at(name), data);
  return at(name);
}

async function xomtool(...args: string[]) {
  const result = { code: 0, out: "", err: "" };
  vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    result.out += text;
    return true;
  });
  vi.spyOn(console, "error").mockImplementation((text) => {
    result.err += text;
  });
  result.code = await runXomtool(args).finally(() => vi.restoreAllMocks());
  return result;
}

async function ok(...args: string[]) {
  const { code, out, err } = await xomtool(...args);
  expect({ code, err }).toEqual({ code: 0, err: "" });
  return out;
}

async function fails(code: number, message: string | RegExp, ...args: string[]) {
  const result = await xomtool(...args);
  expect(result.err).toMatch(message);
  expect([result.code, result.err.slice(0, 9)]).toEqual([code, "xomtool: "]);
}

async function validated(path: string) {
  const externalResourceFunction = async (uri: string) => new Uint8Array(readFileSync(at(decodeURIComponent(uri))));
  const validator = createRequire(import.meta.url)("gltf-validator");
  const { issues, info } = await validator.validateBytes(new Uint8Array(readFileSync(path)), {
    externalResourceFunction,
  });
  expect(issues.messages.filter(({ severity }: any) => severity < 2)).toEqual([]);
  return info;
}

function weapons() {
  const file = newXom();
  file.root = addObject(file, "XDataBank");
  const bazooka = addObject(file, "PayloadWeaponPropertiesContainer", { DisplayName: "Bazooka", Mass: 1 });
  addResource(file, "Container", "kWeaponBazooka", bazooka, 80);
  addResource(file, "Container", "a|b\n<i>", addObject(file, "WeaponSettingsData"));
  return put("weapons.xom", writeXom(file));
}

function cube(vertices = 3) {
  const file = newBundle();
  const positions = Float32Array.from({ length: vertices * 3 }, (_, place) => place % 4);
  const primitives = [{ name: "face", positions, indices: Uint32Array.of(0, 1, 2) }];
  addMesh(file, "Cube", [
    { name: "", matrix: [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 1, 2, 3, 1], primitives, children: [] },
  ]);
  return put("cube.xom", writeXom(file));
}

test("the command starts the built bundle on the pinned Node, and passes on its exit code", () => {
  const run = (...args: string[]) => spawnSync(process.execPath, [join(root, "packages/cli/bin/xomtool.js"), ...args]);
  expect(String(run("inspect", weapons()).stdout)).toContain("root: #1  strings: 4  objects: 5");
  expect(run("inspect", at("absent.xom")).status).toBe(2);
});

test("wrong usage exits 1", async () => {
  await fails(1, "A command is needed");
  await fails(1, 'no command "open"', "open");
  await fails(1, "pack takes 2", "pack", "a.json");
  await fails(1, "inspect has no --mip", "inspect", "a.xom", "--mip=1");
  await fails(1, "--out is needed", "report", "a.xom");
  await fails(1, "convert takes a .png", "convert", "a.bmp", "--into", "a.xom", "--as", "A");
  await fails(1, "--mips takes", "convert", "a.png", "--into", "a.xom", "--as", "A", "--mips=no");
});

describe("unpack and pack", () => {
  test("go through a split folder, which a second unpack replaces whole", async () => {
    await ok("unpack", cube(), "--split", at("split"));
    await ok("unpack", weapons(), "--split", at("split"));
    expect(readdirSync(at("split"), { recursive: true })).toHaveLength(7);
    const { objects } = JSON.parse(readFileSync(at("split/index.json"), "utf8"));
    expect(objects[0]).toEqual({ type: "XDataBank", file: "objects/000000.json" });
    expect(await ok("pack", at("split"), at("out.xom"))).toBe(`wrote ${at("out.xom")}\n`);
    expect(sameFiles(at("out.xom"), weapons())).toBe(true);
    put("split/objects/notes.txt", "mine");
    await fails(3, "notes.txt", "unpack", weapons(), "--split", at("split"));
  });

  test("take a BOM and CRLF, and name UTF-16", async () => {
    const text = `\ufeff${(await ok("unpack", weapons())).replaceAll("\n", "\r\n")}`;
    await ok("pack", put("bom.json", text), at("out.xom"));
    expect(sameFiles(at("out.xom"), weapons())).toBe(true);
    await fails(2, "not UTF-8", "pack", put("wide.json", Buffer.from(text, "utf16le")), at("out.xom"));
    await fails(2, "is not JSON", "pack", put("cut.json", text.slice(0, 99)), at("out.xom"));
  });

  test.each<[string, (json: any) => unknown]>([
    ["#2 PayloadWeaponPropertiesContainer, field Mass: it is missing", (json) => delete json.objects[1].fields.Mass],
    [
      "field mass: there is no such field; it is spelled Mass",
      (json) => Object.assign(json.objects[1].fields, { mass: 2 }),
    ],
    [
      "field Section: expected a whole number from 0 to 255",
      (json) => Object.assign(json.objects[0].fields, { Section: 256 }),
    ],
    ["field IntResources[0]: expected {", (json) => json.objects[0].fields.IntResources.push(6)],
    ["must be in the order of types", (json) => json.objects.reverse()],
    ["missing from types", (json) => json.types.pop()],
  ])("refuse with %s, and leave the target", async (message, spoil) => {
    const json = JSON.parse(await ok("unpack", weapons()));
    spoil(json);
    await fails(3, message, "pack", put("bad.json", JSON.stringify(json)), put("target.xom", "before"));
    expect(readFileSync(at("target.xom"), "utf8")).toBe("before");
  });

  test("exit 2 for a cut file, and 3 where nothing can or should be written", async () => {
    const cut = put("cut.xom", readFileSync(weapons()).subarray(0, -2));
    await fails(2, /cut.xom: at offset \d+ \(0x\w+\), object #5 WeaponSettingsData, field Delay/, "unpack", cut);
    await fails(3, "cannot be written", "unpack", weapons(), "-o", at("absent/out.json"));
    await fails(3, "is the input too", "unpack", weapons(), "-o", weapons());
  });
});

test("bank clones a weapon with its changes, which diff then shows", async () => {
  const clone = ["bank", "--from", weapons(), "--object", "kWeaponBazooka", "--as", "Big", "--out"];
  await ok(...clone, at("plain.xom"));
  const sets = ["Mass=2.5", "IsHoming=true", "LifeTime=-1", "DisplayName=a=b"].flatMap((set) => ["--set", set]);
  await ok(...clone, at("big.xom"), ...sets);
  const { objects, root } = open(at("big.xom"));
  expect([objects.length, objects[0]!.fields.Name, root]).toEqual([3, "Big", objects[1]]);
  expect((await ok("diff", at("plain.xom"), at("big.xom"))).split("\n")).toEqual([
    ...["#3 fields.IsHoming: false -> true", "#3 fields.Mass: 1.0 -> 2.5", "#3 fields.LifeTime: 0 -> -1"],
    ...['#3 fields.DisplayName: "Bazooka" -> "a=b"', "4 difference(s)", ""],
  ]);
  expect(await ok("diff", weapons(), at("big.xom"))).toContain("#5: only in a");
  await fails(1, "Field=value", ...clone, at("no.xom"), "--set", "Mass");
  for (const set of ["Mass=1,5", "Mass=", "IsHoming=yes", "RumbleLight=256", "CameraId=x", "Weight=1"]) {
    await fails(2, set.split("=")[0]!, ...clone, at("no.xom"), "--set", set);
  }
  await fails(2, "not a data bank", ...clone.with(2, cube()), at("no.xom"));
  expect(existsSync(at("no.xom"))).toBe(false);
});

test("inspect and report keep a name from a file as text", async () => {
  expect(await ok("inspect", weapons(), "--object", "kWeaponBazooka")).toBe(
    '#3 XContainerResourceDetails\n    Value = {"ref": 2}\n    Name = "kWeaponBazooka"\n    Flags = 80\n',
  );
  await ok("report", weapons(), "-o", at("report.md"));
  expect(readFileSync(at("report.md"), "utf8")).toContain("| a\\|b\\\\u000a\\<i\\> | WeaponSettingsData | 3 |");
  await ok("report", cube(), "-o", at("report.md"));
  expect(readFileSync(at("report.md"), "utf8")).toContain("| XGraphSet | 2 |");
});

test.each([2, 6] as const)("a PNG of colour type %i goes in and comes out the same", async (colorType) => {
  const png = new PNG({ width: 5, height: 3 });
  png.data = png.data.map((_, place) => (colorType === 2 && place % 4 === 3 ? 255 : place * 3)) as Buffer;
  const [file, input] = [weapons(), put("in.PNG", PNG.sync.write(png, { colorType }))];
  await ok("convert", input, "--into", file, "--as", "Skin");
  expect(await ok("inspect", file, "--type=XImage")).toBe(`#6 XImage  5x3 format=${colorType === 2 ? 0 : 1} mips=3\n`);
  await ok("convert", "Skin", "--from", file, "--out", at("out.png"));
  expect(PNG.sync.read(readFileSync(at("out.png")))).toMatchObject({ colorType, data: png.data });
  await fails(2, "no level 3", "convert", "Skin", "--from", file, "--out", at("out.png"), "--mip", "3");
  const cut = put("cut.png", readFileSync(input).subarray(0, 50));
  await fails(2, "cut or damaged", "convert", cut, "--into", file, "--as", "Cut");
});

describe("a mesh", () => {
  test.each(["cube é.gltf", "cube.glb"])("goes out as %s and into a bundle again", async (name) => {
    await ok("convert", "Cube", "--from", cube(), "--out", at(name));
    expect((await validated(at(name))).totalTriangleCount).toBe(1);
    await ok("convert", at(name), "--bundle", at("bundle.xom"), "--as", "my.Cube", "--section", "476");
    expect((await ok("diff", cube(), at("bundle.xom"))).replaceAll(/^.*Cube"?(_group_0")?\n/gm, "")).toMatch(
      /^#\d+ Cube fields.SectionId: 0 -> 476\n\d difference/,
    );
  });

  test("is refused when it is too large or its buffer is cut", async () => {
    await ok("convert", "Cube", "--from", cube(65_535), "--out", at("large.gltf"));
    const json = JSON.parse(readFileSync(at("large.gltf"), "utf8"));
    const into = ["--into", weapons(), "--as", "Large"];
    const positions = json.accessors.find(({ type }: any) => type === "VEC3");
    Object.assign(positions, { count: 65_536 });
    await fails(2, "cannot be read as glTF", "convert", put("beyond.gltf", JSON.stringify(json)), ...into);
    delete positions.bufferView;
    await fails(3, "65536 vertices", "convert", put("more.gltf", JSON.stringify(json)), ...into);
    put("large.bin", "cut");
    await fails(2, "buffer large.bin is cut", "convert", at("large.gltf"), ...into);
  });

  test("leaves the old buffer when the glTF cannot be written", async () => {
    mkdirSync(at("taken.gltf"));
    put("taken.bin", "before");
    await fails(3, "cannot be written", "convert", "Cube", "--from", cube(), "--out", at("taken.gltf"));
    expect(readFileSync(at("taken.bin"), "utf8")).toBe("before");
  });
});

describe("mesh bundles", () => {
  const naming = ["--as", "mine.Box", "--section", "476"];
  const bundled = (gltf: object) => [put("box.gltf", JSON.stringify(gltf)), "--bundle", at("box.xom"), ...naming];
  const typesIn = (path: string) => open(path).objects.map(({ type }) => type);

  test("take a glTF's own materials, and leave out its camera and lamp", async () => {
    const gltf: any = texturedBox(1);
    const photo = encodeJpeg({ width: 8, height: 4, data: Buffer.alloc(128, 200) }).data.toString("base64");
    gltf.images[0] = { name: "façade", uri: `data:image/jpeg;base64,${photo}`, mimeType: "image/jpeg" };
    Object.assign(gltf.materials[0], { doubleSided: true, alphaMode: "MASK" });
    await ok("convert", ...bundled(gltf));
    expect(typesIn(at("box.xom"))).toEqual(expect.arrayContaining(["XCullFace", "XAlphaTest", "XMaterial"]));
    const listed = await ok("clone", "mine.Box", "--from", at("box.xom"), "--tree", "--list-images");
    expect(listed).toMatch(/"fa_ade", 8x4 RGB8, 4 level\(s\), used by box\n(.*\n){2}.*shader "paint", image 0\n$/);
    gltf.images[0].uri = "absent.png";
    await fails(2, "its texture absent.png is missing", "convert", ...bundled(gltf));
  });

  test("a clone is repainted, laid out and previewed, or not written at all", async () => {
    await ok("convert", ...bundled(texturedBox(1)));
    const clone = ["clone", "mine.Box", "--from", at("box.xom"), "--bundle", at("copy.xom"), ...naming];
    const white = put(
      "white.png",
      PNG.sync.write(Object.assign(new PNG({ width: 3, height: 5 }), { data: Buffer.alloc(60, 255) })),
    );
    await fails(2, "no image 1", ...clone, "--texture", `0=${white}`, "--texture", `1=${white}`);
    await fails(1, "<number>=<png>", ...clone, "--texture", white);
    await fails(1, "writes nothing", ...clone, "--tree");
    await fails(2, "bad.json: ops.0.op", ...clone, "--deform", put("bad.json", '[{"op": "melt"}]'));
    expect(existsSync(at("copy.xom"))).toBe(false);
    await fails(3, "is the input too", ...clone, "--bundle", at("box.xom"));

    const script = put("grow.json", '\uFEFF[\r\n{"op": "scale", "s": 2}\r\n]');
    const extras = ["--uv-layout", at("uv/new"), "--out-gltf", at("copy.gltf"), "--deform", script];
    expect(await ok(...clone, "--texture", `0=${white}`, ...extras)).toContain(
      "box: 24 of 24 vertices moved, by up to 1.732",
    );
    const { Width, Data } = open(at("copy.xom")).objects.find(({ type }) => type === "XImage")!.fields as any;
    expect([Width, new Set(Data)]).toEqual([32, new Set([255])]);
    expect((await validated(at("copy.gltf"))).totalTriangleCount).toBe(12);
    expect(JSON.parse(readFileSync(at("uv/new/image0.json"), "utf8")).islands).toHaveLength(6);
    expect([...PNG.sync.read(readFileSync(at("uv/new/image0.original.png"))).data.subarray(0, 3)]).toEqual([255, 0, 0]);
  });
});

describe.skipIf(!existsSync(samples))("the real files", () => {
  const [sniper, menus] = [join(samples, "Sniper.xom"), join(samples, "MENUTWKXPCCOMMON.XOM")];

  test.each([
    ["Chinese.xom", 2, 1, 1, 1],
    ["MENUTWKXPCCOMMON.XOM", 27, 520, 335, 34],
    ["MENUTWKXPCCOMMON-earlier.XOM", 27, 528, 337, 34],
    ["Sniper.xom", 39, 100, 40, 98],
    ["Sniper-earlier.xom", 39, 100, 40, 98],
  ])("%s returns byte for byte, with and without the schema", async (name, types, objects, strings, root) => {
    for (const schema of [[], ["--schema", join(samples, "XOMSCHM.dat")]]) {
      await ok("unpack", join(samples, name), "-o", at("real.json"), ...schema);
      await ok("pack", at("real.json"), at("real.xom"), ...schema);
      expect(sameFiles(at("real.xom"), join(samples, name))).toBe(true);
    }
    const [listed, counts] = (await ok("inspect", join(samples, name))).split("\n");
    expect([listed!.split(", ").length, counts]).toEqual([
      types,
      `root: #${root}  strings: ${strings}  objects: ${objects}`,
    ]);
  });

  test("are refused wherever they are cut", () => {
    for (const bytes of [sniper, menus].map((path) => readFileSync(path))) {
      for (let back = 1; back < bytes.length; back += 1 + (back >> 3)) {
        expect(() => readXom(bytes.subarray(0, -back))).toThrow(/^at offset \d+ .*, field /);
      }
    }
  });

  // The normals of #57 hold NaNs, the same in both, which a comparison of numbers would report too.
  test("the Sniper revisions differ in one material", async () => {
    const lines = (await ok("diff", join(samples, "Sniper-earlier.xom"), sniper)).trim().split("\n");
    const paths = ["Diffuse", "Specular"].flatMap((field) => [0, 1, 2].map((index) => `#30 fields.${field}[${index}]`));
    expect(lines.map((line) => line.split(":")[0])).toEqual([...paths, "6 difference(s)"]);
  });

  test("Sniper's scope is clear in the middle and solid in the corner", async () => {
    await ok("convert", "maya:file1/-1", "--from", sniper, "--out", at("scope.png"));
    const { width, data } = PNG.sync.read(readFileSync(at("scope.png")));
    expect([width, data[3], data.at(-1)]).toEqual([128, 255, 0]);
  });

  test("Sniper's scene is valid glTF, flat or as a tree, and returns with a material and a new texture", async () => {
    for (const nodes of [["--nodes"], []]) {
      await ok("convert", "world", "--from", sniper, "--out", at("sniper.gltf"), ...nodes);
      expect((await validated(at("sniper.gltf"))).totalTriangleCount).toBe(86);
    }
    const texture = put("skin.png", PNG.sync.write(new PNG({ width: 2, height: 2 })));
    const material = ["--material-from", "world", "--texture", texture];
    await ok("convert", at("sniper.gltf"), "--into", sniper, "--as", "Copy", ...material, "-o", at("both.xom"));
    const shape = open(at("both.xom")).objects.findLast(({ type }) => type === "XShape");
    const [stage] = refOf(shape, "Shader")!.fields.TextureStages as any[];
    expect(refOf(stage, "Texture")!.fields.Width).toBe(2);
    // The objects that were there still refer to each other.
    await ok("convert", "world", "--from", at("both.xom"), "--out", at("again.gltf"));
    expect(sameFiles(at("again.bin"), at("sniper.bin"))).toBe(true);
  });

  test("Sniper's scene is cloned whole, with its clips and its collision data", async () => {
    const naming = ["--as", "mine.Scope", "--section", "500"];
    const said = await ok("clone", "world", "--from", sniper, "--bundle", at("scope.xom"), ...naming);
    expect(said).toMatch(/^102 objects.*\n.*clip\(s\) in XCULLEDSniper_Char/);
    const tree = (name: string, from: string) => ok("clone", name, "--from", from, "--tree");
    expect(await tree("mine.Scope", at("scope.xom"))).toBe(await tree("#98", sniper));
  });

  test("a menu is cloned with all its items", async () => {
    await ok("bank", "--from", menus, "--object", "WXFE.WinAllTutorials", "--as", "Mine", "--out", at("menu.xom"));
    const { objects, types, strings } = open(at("menu.xom"));
    expect([types.length, strings.length, objects[2]!.type]).toEqual([27, 336, "WXFE_MenuDescription"]);
    expect(objects.length).toBeGreaterThan(3);
  });
});
