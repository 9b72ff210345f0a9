import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EffectError } from "./definition.ts";
import { parseEffectIni } from "./effect-ini.ts";

const whole = `; A comment
[effect]                 ; and another
title=Bloom; soft        ; the first semicolon stays
stage=Final
order=+5
order=-300
enabled=1
# a third
[param.sunDir]
type=vec3
default=.5, -1e2,3.
min=-1
label=Towards the sun: x, y, z
[param.slot]
type=color
default=1,2,3,4
hidden=1
[param.tint]
type=color
[pass.Down]
shader=lib/down.glsl
scale=0.015625
format=rgba16f
defines=KARIS, LEVEL=5.0
defines=SRC=mg_pass_d1
[pass.up]
shader=up.frag
inputs=scene,,prev, pass.down,scene,texture.LUT,depth
[texture.lut]
file=lut.png
wrap=repeat
`;

test("every key is read, and has its default", () => {
  const plain = { min: 0, max: 1, hidden: false };
  expect(parseEffectIni(whole)).toEqual({
    ...{ title: "Bloom; soft", stage: "Final", order: -300, enabled: true },
    params: [
      { ...plain, name: "sunDir", type: "vec3", defaults: [0.5, -100, 3], min: -1, label: "Towards the sun: x, y, z" },
      { ...plain, name: "slot", type: "color", defaults: [1, 2, 3, 4], label: "slot", hidden: true },
      { ...plain, name: "tint", type: "color", defaults: [1, 1, 1], label: "tint" },
    ],
    textures: [{ name: "lut", file: "lut.png", filter: "linear", wrap: "repeat", line: 30 }],
    passes: [
      {
        ...{ name: "Down", shader: "lib/down.glsl", scale: 0.015625, relative: "scene", format: "rgba16f", line: 21 },
        inputs: [{ kind: "scene", sampler: "mg_prev" }],
        defines: Object.entries({ KARIS: "", LEVEL: "5.0", SRC: "mg_pass_d1" }),
      },
      {
        ...{ name: "up", shader: "up.frag", scale: 1, relative: "scene", format: "rgba8", defines: [], line: 27 },
        inputs: [
          { kind: "scene", sampler: "mg_scene" },
          { kind: "pass", index: 0, sampler: "mg_prev" },
          { kind: "pass", index: 0, sampler: "mg_pass_Down" },
          { kind: "texture", index: 0, sampler: "t_lut" },
          { kind: "depth", sampler: "mg_depth" },
        ],
      },
    ],
  });
  expect(parseEffectIni("[effect]\n[pass.a]\nshader=a")).toMatchObject({
    title: "(untitled)",
    stage: "PostWorld",
    order: 0,
    enabled: false,
  });
});

test.each([
  ["title=x", 1, "before any section"],
  ["[pass.a]|shader=a", 1, "no [effect]"],
  ["|[effect]", 2, "no [pass"],
  ["[effect]|[Effect]", 2, "already on line 1"],
  ["[effect", 1, "no closing ]"],
  ["[effect]|[shader.x]", 2, "not a section"],
  ["[effect]|enabled", 2, "neither key=value"],
  ["[effect]|enabled=true", 2, 'must be 0 or 1, not "true"'],
  ["[effect]|order=1.5", 2, "whole number"],
  ["[effect]|stage=Hud", 2, "PostWorld or Final"],
  ["[effect]|[param.2x]", 2, "no digit first"],
  ["[effect]|[param.a]|[param.A]", 3, "already on line 2"],
  ["[effect]|[param.a]|type=vec4", 3, "float, vec2, vec3, color, int or bool"],
  ["[effect]|[param.a]|default=0,8", 3, "a point for decimals"],
  ["[effect]|[param.a]|default=1e39", 3, "one number"],
  ["[effect]|[param.a]|type=color|default=1 1 1", 4, "3 or 4 numbers with commas"],
  ["[effect]|[param.a]|min=5", 3, "above max"],
  ["[effect]|[texture.a]", 2, "needs file="],
  ["[effect]|[texture.a]|file=..\\other\\a.png", 3, "outside"],
  ["[effect]|[pass.a]|shader=C:a.frag", 3, "outside"],
  ["[effect]|[pass.a]|shader=a|scale=0", 4, "above 0"],
  ["[effect]|[pass.a]|shader=a|inputs=pass.a", 4, "an earlier pass"],
  ["[effect]|[pass.a]|shader=a|defines=A B", 4, "NAME=VALUE"],
  [`[effect]${Array.from({ length: 257 }, (_, index) => `|[pass.p${index}]`).join("")}`, 258, "at most 256"],
])("mistake %# is named with its line", (lines, line, reason) => {
  const parse = () => parseEffectIni(lines.replaceAll("|", "\n"));
  expect(parse).toThrow(`effect.ini(${line}): `);
  expect(parse).toThrow(reason);
});

test("line endings, blanks and the letter case of keys change nothing", async () => {
  const blank = fc.constantFrom("", " ", "\t ");
  await fc.assert(
    fc.property(fc.constantFrom("\n", "\r\n", "\r"), blank, blank, fc.boolean(), (ending, outer, inner, shout) => {
      const respell = (row) =>
        row.replace(/^(\w+)=/, (_, key) => `${shout ? key.toUpperCase() : key}${inner}=${inner}`);
      const rows = whole.split("\n").map((row) => outer + respell(row) + outer);
      expect(parseEffectIni(rows.join(ending))).toEqual(parseEffectIni(whole));
    }),
    { seed: 5 },
  );
});

test("any damage gives an effect or an error on a line of the file", async () => {
  const piece = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom("\n", "[", "]", "=", " ;", "constructor", "\n[constructor.a]\n"),
  );
  await fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(30), piece, (at, cut, put) => {
      const text = whole.slice(0, at) + put + whole.slice(at + cut);
      try {
        expect(parseEffectIni(text).passes.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(EffectError);
        expect(Number(/^effect\.ini\((\d+)\): /.exec(error.message)[1])).toBeLessThanOrEqual(text.split("\n").length);
      }
    }),
    { seed: 5, numRuns: 1000 },
  );
});
