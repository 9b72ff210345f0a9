import { PNG } from "pngjs";

type Files = Record<string, string | Uint8Array>;

export const shader = (body: string, head = ""): string =>
  `uniform sampler2D mg_scene; varying vec2 mg_uv; ${head}\nvoid main() {\n  vec4 scene = texture2D(mg_scene, mg_uv);\n  ${body}\n}\n`;

/** The files of a one-pass effect. `ini` follows `[effect]`. */
export function effect(name: string, ini: string, source: string, more: Files = {}): Files {
  const files = {
    "effect.ini": `[effect]\n${ini}\n[pass.main]\nshader=main.frag\ninputs=scene\n`,
    "main.frag": source,
    ...more,
  };
  return Object.fromEntries(Object.entries(files).map(([file, content]) => [`postfx/${name}/${file}`, content]));
}

/** Red on top of blue. */
function redOverBlue(side: number): Buffer {
  const png = new PNG({ width: side, height: side });
  png.data.fill(Buffer.of(255, 0, 0, 255)).fill(Buffer.of(0, 0, 255, 255), png.data.length / 2);
  return PNG.sync.write(png, { filterType: 0 });
}

const probeIni = `[effect]
order=50
[param.ask]
type=int
[param.big]
type=color
default=16777215,-3,0.6,2
[param.pair]
type=vec2
default=0.2,0.4
[param.on]
type=bool
default=0.7
[texture.Strip]
file=art\\strip.png
filter=nearest
wrap=repeat
[pass.wide]
shader=write.frag
defines=VALUE=vec4(4.0)
scale=0.25
format=rgba16f
[pass.narrow]
shader=write.frag
defines=VALUE=vec4(0.4)
format=rg8
[pass.gaps]
shader=write.frag
defines=GAPS
defines=VALUE=vec4(1.0)
[pass.size]
shader=write.frag
defines=VALUE=mg_resolution / 255.0
scale=0.25
[pass.answer]
shader=answer.frag
inputs=scene,depth,prev,pass.wide,pass.narrow,pass.gaps,texture.strip
`;

const answers = `// A comment may come first.
#version 130
#include "lib/head.glsl"
uniform sampler2D mg_scene, mg_depth, mg_prev, mg_pass_wide, mg_pass_narrow, mg_pass_gaps, t_Strip;
uniform vec4 mg_sceneResolution, p_big, p_pair;
uniform vec2 mg_renderScale, mg_nearFar;
uniform mat4 mg_proj, mg_invProj, mg_view;
uniform float mg_time, mg_frame, p_missing;
uniform int p_ask;
uniform bool p_on;
void main() {
  vec3 answers[10] = vec3[](
    vec3(READ(mg_pass_wide).r / 5.0, READ(mg_pass_narrow).gb),
    vec3(READ(mg_prev).xy, READ(mg_pass_gaps).r),
    vec3(texture(t_Strip, vec2(0.5, 0.45)).r, texture(t_Strip, vec2(0.5, 1.45)).r, texture(t_Strip, vec2(0.5, 0.55)).b),
    vec3(p_big.x == 16777215.0 && p_big.y == -3.0 && p_big.w == 2.0, p_on, p_missing),
    p_pair.yzw,
    vec3(mg_sceneResolution.xy / 10.0, mg_renderScale.y) / 255.0,
    vec3((mg_proj * mg_invProj)[2][2], -mg_proj[2][3], mg_view[3].xyz != vec3(0.0)),
    vec3(mg_time > 0.0, mg_frame > 1.0, mg_nearFar.y > 1000.0 * mg_nearFar.x),
    vec3(texture(mg_depth, vec2(0.5, 0.05)).r < texture(mg_depth, vec2(0.5, 0.95)).r, texture(mg_depth, vec2(0.5, 0.05)).r > 0.5, 0),
    1.0 - READ(mg_scene).rgb
  );
  colour = vec4(answers[p_ask], 1.0);
}
`;

export const working: Files = {
  ...effect(
    "fill",
    "order=1\n[param.colour]\ntype=color\ndefault=0.8,0.4,0",
    shader("gl_FragColor = p_colour;", "uniform vec4 p_colour;"),
  ),
  ...effect("halve", "title=Halve\norder=10", shader("gl_FragColor = scene * 0.5;")),
  ...effect("lift", "order=20", shader("gl_FragColor = scene + 0.2;")),
  ...effect("last", "stage=Final\norder=-5", shader("gl_FragColor = scene.bgra;")),
  "postfx/probe/effect.ini": probeIni,
  "postfx/probe/write.frag":
    "uniform vec4 mg_resolution;\nvoid main() {\n#ifdef GAPS\ndiscard;\n#endif\ngl_FragColor = VALUE; }",
  "postfx/probe/answer.frag": answers,
  "postfx/probe/lib/head.glsl": '#include "read.glsl"\nin vec2 mg_uv;\nout vec4 colour;',
  "postfx/probe/read.glsl": "#define READ(from) texture(from, mg_uv)",
  // Large enough for the worker to decode it, and to be uploaded in strips.
  "postfx/probe/art/strip.png": redOverBlue(800),
};

const on = "enabled=1";
const copy = shader("gl_FragColor = scene;");

export const broken: Files = {
  ...effect("syntax", on, `#include "lib.glsl"\n${copy}`, {
    "lib.glsl": "// one\n// two\nfloat half_of(float x) { return y; }",
  }),
  ...effect("ini", `${on}\ncolour=red`, copy),
  ...effect("loop", on, `\n#include "a.glsl"`, { "a.glsl": '#include "b.glsl"', "b.glsl": '\n\n#include "a.glsl"' }),
  ...effect("png", `${on}\n[texture.lut]\nfile=lut.png`, copy, { "lut.png": redOverBlue(2).subarray(0, 45) }),
  ...effect("sampler", on, shader("gl_FragColor = texture2D(mg_depth, mg_uv);", "\nuniform sampler2D mg_depth;")),
  ...effect("silent", on, shader("")),
  ...effect("nothing", `${on}\norder=15`, shader("if (mg_uv.x > -1.0) discard; gl_FragColor = scene;")),
};

/** Test cards for the samples: a disc, its true coverage, a soft ripple, a bright spot, and a ramp of grey. */
export const cards: Files = effect(
  "card",
  "order=-1\n[param.which]\ntype=int",
  shader(
    `float disc = 80.0 - distance(gl_FragCoord.xy, vec2(240.3, 135.1));
    float cards[5] = float[](step(0.0, disc), clamp(disc + 0.5, 0.0, 1.0), 0.5 + 0.1 * sin(1.5 * gl_FragCoord.x), disc > 65.0 ? 1.0 : 0.2, mg_uv.x);
    gl_FragColor = vec4(vec3(cards[p_which]), 1.0);`,
    "uniform int p_which;",
  ),
);
