// Which skin and hair a worm gets. It depends on the name alone, so it is the same in every match.
import { hashOf } from "./hash.ts";
import type { Settings } from "./settings.ts";

/** Colours are 0xRRGGBB, and 0 keeps the game's. */
export interface Complexion {
  readonly skin: number;
  readonly hair: number;
  /** From 0 to 1. It places the freckles and the strands. */
  readonly seed: number;
}

/** Measured albedos in sRGB, from light to dark. */
const tones = {
  Fair: [0.94, 0.8, 0.71],
  Light: [0.88, 0.7, 0.58],
  Medium: [0.78, 0.57, 0.42],
  Olive: [0.7, 0.53, 0.36],
  Tan: [0.62, 0.44, 0.3],
  Brown: [0.45, 0.3, 0.2],
  Deep: [0.3, 0.19, 0.13],
} as const;
type Tone = keyof typeof tones;
const toneNames = Object.keys(tones) as Tone[];

/** How common each colour is on the lightest skin and on the darkest. */
const hairColours = [
  { name: "black", rgb: 0x1c1816, onFair: 1, onDeep: 12 },
  { name: "dark brown", rgb: 0x38261a, onFair: 3, onDeep: 6 },
  { name: "brown", rgb: 0x5a3c26, onFair: 3, onDeep: 1 },
  { name: "light brown", rgb: 0x7d5a3a, onFair: 3, onDeep: 0 },
  { name: "dark blonde", rgb: 0x9c7c4e, onFair: 2, onDeep: 0 },
  { name: "blonde", rgb: 0xc8a870, onFair: 2, onDeep: 0 },
  { name: "auburn", rgb: 0x6e3420, onFair: 1.5, onDeep: 0 },
  { name: "ginger", rgb: 0xa8582a, onFair: 1.5, onDeep: 0 },
  { name: "grey", rgb: 0x9a9690, onFair: 1, onDeep: 1 },
];

/** From 0 up to 1. */
const roll = (name: string, trait: string): number => (hashOf(`${name} ${trait}`) % 1009) / 1009;

const pack = (rgb: readonly number[], gain: number): number =>
  rgb.reduce((packed, channel) => 256 * packed + Math.min(255, Math.round(255 * channel * gain)), 0);

function pickHair(name: string, tone: Tone): number {
  const depth = Math.sqrt(toneNames.indexOf(tone) / (toneNames.length - 1));
  const weights = hairColours.map(({ onFair, onDeep }) => onFair + (onDeep - onFair) * depth);
  let left = roll(name, "hair") * weights.reduce((sum, weight) => sum + weight);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return hairColours[index].rgb;
  }
  return hairColours[0].rgb;
}

export function complexionOf(name: string, { skin, hair }: Pick<Settings, "skin" | "hair">): Complexion {
  const tone = skin === "Mixed" ? toneNames[Math.floor(roll(name, "tone") * toneNames.length)] : skin;
  return {
    skin: tone === "Game" ? 0 : pack(tones[tone], 0.97 + 0.06 * roll(name, "shade")),
    hair: hair === "Mixed" ? pickHair(name, tone === "Game" ? "Fair" : tone) : 0,
    seed: roll(name, "seed"),
  };
}
