import * as fc from "fast-check";
import { vec3 } from "gl-matrix";
import { describe, expect, test } from "vitest";
import { cameraAt, languages, png, setUp, spritesOf } from "./drawing.test-support.ts";
import { ADDITIVE, modeBits, SpriteList } from "./sprite-list.ts";
import { SpriteMesh } from "./sprite-mesh.ts";

const art = { "a.png": png(2, 2) };

describe.each(languages)("$file", ({ file, fn, repeat, local, record, nil }) => {
  const script = (body: string, stage = "world") =>
    `${local} sprite = wum.draw.sprite; ${local} a = wum.draw.texture("a.png"); ${local} b = wum.draw.texture("a.png");
     wum.draw.on("${stage}", ${fn(body)});`;
  function draw(body: string) {
    const rig = setUp();
    rig.host.load("demo", { [file]: script(body), ...art });
    return { ...rig, sprites: rig.frame().sprites.world };
  }

  test("with no axis it is an upright square, white and blended by alpha, whatever halfL", () => {
    const { sprites } = draw(`sprite(a, 10, 20, 0, 3, 99, 0, 0, 0); sprite(a, 10, 20, 0, 3, ${nil}, ${nil});`);
    const corners = [
      [7, 23, -360],
      [13, 23, -360],
      [13, 17, -360],
      [7, 17, -360],
    ];
    const square = { corners, uvs: [0, 0, 1, 0, 1, 1, 0, 1], colour: "ffffffff", mode: "alpha", texture: 1, run: 0 };
    expect(sprites).toEqual([square, square]);
  });

  test("a streak runs from its tail at v = 0 to its head, each at its own depth, on an axis of any length", () => {
    const { sprites } = draw("sprite(a, 0, 0, 0, 1, 10, 300, 0, 400);");
    expect(sprites[0]!.corners).toEqual([
      [-6, -1, -368],
      [-6, 1, -368],
      [6, 1, -352],
      [6, -1, -352],
    ]);
  });

  test("one that flies at the camera keeps its least length, along its lean or else upwards", () => {
    const { sprites } = draw("sprite(a, 0, 0, 0, 2, 50, 0, 0, 1); sprite(a, 0, 0, 0, 5, 3, -0.001, 0, 1);");
    const ends = sprites.map(({ corners }) =>
      [0, 2].map((at) => [...vec3.lerp([], corners[at]!, corners[at + 1]!, 0.5)]),
    );
    expect(ends).toEqual([
      [
        [0, -2, -360],
        [0, 2, -360],
      ],
      [
        [3, 0, -360],
        [-3, 0, -360],
      ],
    ]);
  });

  test("a tint is copied at the call, and premultiplied in that mode", () => {
    const tinted = (mode: string) => `sprite(a, 0, 0, 0, 1, 0, 0, 0, 0, tint, "${mode}");`;
    const { sprites } = draw(
      `${local} tint = ${record({ r: 1, g: 0.5, b: 0, a: 0.5 })}; ${tinted("premul")} tint.b = 1; ${tinted("alpha")}`,
    );
    expect(sprites.map(({ colour, mode }) => `${colour} ${mode}`)).toEqual(["80400080 premul", "ff80ff80 alpha"]);
  });

  test("what cannot show is ignored, and the call gives true", () => {
    const calls = [
      "0, 0, 0, 0",
      "0, 0, 0, -1",
      "0/0, 0, 0, 1",
      "0, 0, 0, 1/0",
      "0, 0, 0, 1, 0, 1",
      "0, 0, 0, 1, 1, -1/0",
    ];
    const { sprites, host } = draw(
      [...calls, "1e300, 0, 0, 1"].map((args) => `wum.log.info(sprite(a, ${args}));`).join(""),
    );
    expect([sprites, host.printed("demo")]).toEqual([[], Array(7).fill("true")]);
  });

  test("a mod has 4096 in each frame, over all its callbacks, and others keep theirs", () => {
    const { host, frame } = setUp();
    const many = `${repeat(2999, "sprite(a, 0, 0, 0, 1);")} wum.log.info(sprite(a, 0, 0, 0, 1));`;
    host.load("greedy", { [file]: `${script(many)} wum.draw.on("worldLate", ${fn(many)})`, ...art });
    host.load("modest", { [file]: script("sprite(a, 0, 0, 0, 1);", "worldLate"), ...art });
    const counts = () => Object.values(frame().sprites).map(({ length }) => length);
    expect([counts(), counts()]).toEqual(Array(2).fill([3000, 1097, 0]));
    expect(host.printed("greedy")).toEqual(["true", "false", "true", "false"]);
  });

  test.each([
    ["sprite(3, 0, 0, 0, 1)", "3 is not a texture from this mod's wum.draw.texture"],
    ["sprite(-1, 0, 0, 0, 1)", "-1 is not a texture"],
    ["sprite(1.5, 0, 0, 0, 1)", "1.5 is not a texture"],
    [`sprite(a, 0, ${nil}, 0, 1)`, "#3 (y) to wum.draw.sprite: a number expected"],
    ['sprite(a, 0, 0, 0, "wide")', "(halfW)"],
    ['sprite(a, 0, 0, 0, 1, 0, 0, 0, 0, "red")', "(color)"],
    ['sprite(a, 0, 0, 0, 1, 0, 0, 0, 0, 1, "screen")', '"additive" expected, got "screen"'],
  ])("%s is an error in the mod", (code, message) => {
    const { host, frame } = setUp();
    host.load("demo", { [file]: script(code), ...art });
    host.load("owner-of-3", { [file]: script(""), ...art });
    frame();
    expect(host.problems()).toEqual([expect.stringContaining(message)]);
  });

  test("outside a world callback it is an error, also just after one", () => {
    const { host, frame } = setUp();
    const call = "sprite(a, 0, 0, 0, 1);";
    host.load("demo", {
      [file]: `${script(call)} wum.draw.on("hud", ${fn(call)}); wum.timers.after(0, ${fn(call)});`,
      ...art,
    });
    expect(frame().sprites.world).toHaveLength(1);
    expect(host.problems()).toEqual(
      Array(2).fill(expect.stringContaining('only inside a "world" or "worldLate" callback')),
    );
  });
});

test("the sprites of all mods are sorted together", () => {
  const { host, frame } = setUp();
  const script = (depths: number[]) =>
    `local a = wum.draw.texture("a.png") wum.draw.on("world", function()
       for _, z in ipairs{${depths}} do wum.draw.sprite(a, 0, 0, z, 1) end end)`;
  host.load("one", { "main.lua": script([3, 1]), ...art });
  host.load("two", { "main.lua": script([2, 0]), ...art });
  expect(frame().sprites.world.map(({ texture }) => texture)).toEqual([2, 1, 2, 1]);
});

test("a stage holds 65536", () => {
  const list = new SpriteList();
  let taken = 0;
  for (let mod = 0; mod < 17; mod++) {
    list.allow(4096);
    for (let call = 0; call < 4096; call++) taken += Number(list.add(4, 0, 0, -1, 1, 0, 0, 0, 0, -1));
  }
  const mesh = new SpriteMesh();
  mesh.build(list, cameraAt([0, 0, 0], [0, 0, -1]));
  expect([taken, mesh.quadCount, mesh.runCount]).toEqual([65_536, 65_536, 1]);
});

test("the order is back to front, then that of the calls, with additive stretches grouped by texture", () => {
  const sprite = fc.record({
    z: fc.oneof(fc.integer({ min: -3, max: -1 }), fc.float({ min: -1e6, max: -1, noNaN: true })),
    texture: fc.constantFrom(1, 2, 700),
    mode: fc.constantFrom(0, ...Array(40).fill(ADDITIVE)),
  });
  const mesh = new SpriteMesh();
  fc.assert(
    fc.property(fc.array(sprite, { maxLength: 200, size: "max" }), (sprites) => {
      const list = new SpriteList();
      list.allow(sprites.length);
      for (const [call, { z, texture, mode }] of sprites.entries()) {
        list.add((texture << modeBits) | mode, 0, 0, z, 1, 0, 0, 0, 0, call);
      }
      mesh.build(list, cameraAt([0, 0, 0], [0, 0, -1]));

      const expected = sprites
        .map((each, call) => ({ ...each, call }))
        .sort((a, b) => a.z - b.z)
        .map((each, at, all) => {
          const plainBefore = all.slice(0, at).filter(({ mode }) => mode !== ADDITIVE).length;
          return { ...each, stretch: 2 * plainBefore + Number(each.mode !== ADDITIVE) };
        })
        .sort((a, b) => a.stretch - b.stretch || a.texture - b.texture);
      expect(spritesOf(mesh).map(({ colour }) => Number.parseInt(colour, 16))).toEqual(
        expected.map(({ call }) => call),
      );
      const styles = expected.map(({ texture, mode }) => `${texture} ${mode}`);
      expect(mesh.runCount).toBe(styles.filter((style, index) => style !== styles[index - 1]).length);
    }),
    { seed: 1 },
  );
});

test("from any camera, a streak is as wide as asked, faces it, and never looks too short", () => {
  const vector = fc.tuple(...Array(3).fill(fc.integer({ min: -50, max: 50 }))) as fc.Arbitrary<
    [number, number, number]
  >;
  const half = fc.integer({ min: 1, max: 20 });
  fc.assert(
    fc.property(vector, vector, vector, half, half, ([x, y, z], centre, axis, halfWidth, halfLength) => {
      fc.pre(vec3.length(axis) > 0);
      const eye = [x + 300, 5 * y, 5 * z];
      const [list, mesh] = [new SpriteList(), new SpriteMesh()];
      list.allow(1);
      list.add(4, ...centre, halfWidth, halfLength, ...axis, -1);
      mesh.build(list, cameraAt(eye, [0, 0, 0]));
      const [tailLeft, tailRight, headRight] = spritesOf(mesh)[0]!.corners as [vec3, vec3, vec3];
      const sight = vec3.sub([], centre, eye);
      expect(vec3.distance(vec3.lerp([], tailLeft, headRight, 0.5), sight)).toBeLessThan(0.01);
      vec3.normalize(sight, sight);
      const [across, along] = [vec3.sub([], tailRight, tailLeft), vec3.sub([], headRight, tailRight)];
      expect([vec3.length(across), vec3.dot(across, sight)]).toEqual([
        expect.closeTo(2 * halfWidth, 1),
        expect.closeTo(0, 1),
      ]);
      expect(vec3.length(vec3.cross([], along, sight))).toBeGreaterThan(2 * Math.min(halfWidth, halfLength) - 0.01);
    }),
    { seed: 1 },
  );
});
