// Writes the generated images of the sample mods.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { sunstoneArt } from "./sunstone.ts";

const rgb = 2;

for (const [name, paint] of Object.entries(sunstoneArt)) {
  const { width, height, data } = paint();
  const image = Object.assign(new PNG({ width, height }), { data: Buffer.from(data) });
  const file = PNG.sync.write(image, { colorType: rgb, inputColorType: rgb, inputHasAlpha: false });
  writeFileSync(join(import.meta.dirname, "../../mods/sunstone-ts", name), file);
}
