// Every image of mods/sunstone-ts. `node tools/art/main.ts` writes them.
import { cellBorder, clamp, hash, layered, mix, noise, smoothstep } from "./noise.ts";

type Rgb = readonly number[];

export interface Art {
  readonly width: number;
  readonly height: number;
  /** RGB, top row first. */
  readonly data: Uint8Array;
}

function paint(width: number, height: number, colourAt: (u: number, v: number) => Rgb): Art {
  const data = new Uint8Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const colour = colourAt(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    data.set(
      colour.map((channel) => Math.round(255 * clamp(channel))),
      3 * pixel,
    );
  }
  return { width, height, data };
}

const grey = (value: number): Rgb => [value, value, value];

/** Slopes in red and green, and the height in blue, each round 0.5. */
function relief(side: number, steepness: number, heightAt: (u: number, v: number) => number): Art {
  const step = 1 / side;
  return paint(side, side, (u, v) => [
    0.5 + steepness * (heightAt(u + step, v) - heightAt(u - step, v)),
    0.5 + steepness * (heightAt(u, v + step) - heightAt(u, v - step)),
    0.5 + 0.6 * heightAt(u, v),
  ]);
}

function patterns(u: number, v: number): Rgb {
  const [bentU, bentV] = [u + 0.06 * noise(30, 6, u, v), v + 0.06 * noise(31, 6, u, v)];
  const caustics = Math.exp(-7 * cellBorder(32, 6, bentU, bentV));
  const foam = 0.3 + 0.45 * Math.exp(-5 * cellBorder(33, 11, bentU, bentV)) + 0.4 * layered(34, 4, 3, 0.6, u, v);
  return [caustics, foam, 0.5 + 0.7 * layered(38, 3, 2, 0.5, u, v)];
}

const specks = Array.from({ length: 46 }, (_, index) => ({
  ...{ u: hash(50, index), v: hash(51, index) },
  ...{ radius: 0.012 + 0.06 * hash(52, index) ** 3, strength: 0.15 + 0.4 * hash(53, index) },
}));

/** Dust out of focus, mostly away from the middle. */
function dirt(u: number, v: number): Rgb {
  const dust = specks.reduce((sum, speck) => {
    const away = Math.hypot((16 / 9) * (u - speck.u), v - speck.v) / speck.radius;
    return sum + speck.strength * (1 - smoothstep(0.7, 1.1, away));
  }, 0);
  return grey((dust + 0.3 * clamp(layered(54, 3, 3, 0.6, u, v))) * smoothstep(0.05, 0.5, Math.hypot(u - 0.5, v - 0.5)));
}

/** A look multiplies shadows by one colour and highlights by another. Vivid colours, such as blood, get less of it. */
function lookTable(shadows: Rgb, highlights: Rgb): Art {
  return paint(256, 16, (u, v) => {
    const column = Math.floor(256 * u);
    const [red, green, blue] = [(column % 16) / 15, Math.floor(16 * v) / 15, Math.floor(column / 16) / 15];
    const brightness = smoothstep(0.1, 0.8, 0.299 * red + 0.587 * green + 0.114 * blue);
    const saturation = 1 - Math.min(red, green, blue) / Math.max(red, green, blue, 0.01);
    const gains = shadows.map((shadow, index) => mix(shadow, highlights[index] as number, brightness));
    const mean = gains.reduce((sum, gain) => sum + gain) / 3;
    const vivid = 0.7 * smoothstep(0.55, 0.9, saturation);
    return [red, green, blue].map((channel, index) => channel * mix(gains[index] as number, mean, vivid));
  });
}

/** By path from the mod's folder. */
export const sunstoneArt: Readonly<Record<string, () => Art>> = {
  "textures/ground.png": () => relief(128, 0.85, (u, v) => layered(10, 4, 5, 0.62, u, v)),
  "textures/waves.png": () => relief(128, 2.1, (u, v) => layered(20, 4, 3, 0.45, u + v, 2 * v - u) / 1.5),
  "textures/patterns.png": () => paint(128, 128, patterns),
  "postfx/atmosphere/clouds.png": () => paint(64, 64, (u, v) => grey(0.5 + 0.7 * layered(40, 3, 3, 0.45, u, v))),
  "postfx/atmosphere/dirt.png": () => paint(192, 108, dirt),
  "postfx/grade/golden.png": () => lookTable([0.98, 1, 1.04], [1.035, 1.005, 0.945]),
  "postfx/grade/dusk.png": () => lookTable([0.93, 0.84, 1.08], [1.05, 0.87, 0.79]),
};
