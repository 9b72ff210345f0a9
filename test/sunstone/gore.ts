// Draws as Bloodsand and Kindjal do: sprites at the World stage, and effects at PostWorld 51 and 54 that paint whatever
// has the colour of the game's skin.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";

export const paints = { droplet: [150, 8, 12], blood: [115, 5, 8], acid: [140, 191, 38] };

/** Paints a band of the picture, wherever it has the hue and the saturation that those mods take for skin. */
function effect(name, order, [bottom, top]) {
  const shader = `uniform sampler2D mg_scene; varying vec2 mg_uv;
    void main() {
      gl_FragColor = texture2D(mg_scene, mg_uv);
      vec3 c = gl_FragColor.rgb;
      float hue = 60.0 * (c.g - c.b) / (c.r - c.b), saturation = 1.0 - c.b / c.r;
      bool skin = c.r > c.g && hue > 15.0 && hue < (c.r > 0.9 ? 45.0 : 30.0) && saturation > 0.45 && saturation < 0.72;
      if (skin && mg_uv.y > ${bottom} && mg_uv.y < ${top} && abs(mg_uv.x - 0.5) < 0.06) gl_FragColor.rgb = vec3(${paints[name]}) / 255.0;
    }`;
  return {
    [`postfx/${name}/effect.ini`]: `[effect]\norder=${order}\n[pass.a]\nshader=a.frag\ninputs=scene`,
    [`postfx/${name}/a.frag`]: shader,
  };
}

const script = `const white = wum.draw.texture("white.png");
  wum.draw.on("world", () => {
    const camera = wum.render.camera(), worm = wum.game.worms()?.[3];
    if (!camera || !worm) return;
    const [x, y, z] = (["x", "y", "z"] as const).map((axis) => worm.pos[axis] - 10 * camera.fwd[axis]);
    wum.draw.sprite(white, x + 4 * camera.fwd.z, y + 15, z - 4 * camera.fwd.x, 1.5, 0, 0, 0, 0, "#${Buffer.from(paints.droplet).toString("hex")}");
  });`;

const white = PNG.sync.write(Object.assign(new PNG({ width: 1, height: 1 }), { data: Buffer.alloc(4, 255) }));

const manifest = {
  spiceVersion: 1,
  id: "gore",
  name: "Gore",
  version: "1.0.0",
  kind: "client-only",
  melange: { range: "*" },
};

export function installGore(gameFolder) {
  const files = {
    "spice.json": JSON.stringify({ ...manifest, entry: { client: "main.ts" } }),
    "main.ts": script,
    "white.png": white,
    ...effect("blood", 51, [0.33, 0.385]),
    ...effect("acid", 54, [0.68, 0.75]),
  };
  for (const [name, content] of Object.entries(files)) {
    const path = join(gameFolder, "Mods", "gore", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
