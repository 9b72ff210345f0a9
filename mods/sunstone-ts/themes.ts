type Rgb = readonly [number, number, number];

export interface Theme {
  /** These four tint the game's own light. */
  readonly sun: Rgb;
  readonly shade: Rgb;
  readonly sky: Rgb;
  readonly bounce: Rgb;
  /** The share of light that the land mirrors head-on, and the highlight's exponent. */
  readonly reflectance: number;
  readonly gloss: number;
  /** The rest are amounts, where 1 is usual. */
  readonly relief: number;
  readonly naturalGreens: number;
  readonly haze: number;
  readonly sunGlow: number;
  readonly clouds: number;
  /** Of the Golden look, which does not suit cold or violet scenery. */
  readonly warmth: number;
  /** In stops. */
  readonly exposure: number;
}

const white: Rgb = [1, 1, 1];

const temperate: Theme = {
  ...{ sun: [1.05, 1, 0.93], shade: [0.96, 1, 1.03], sky: [1, 1.02, 1.05], bounce: [0.8, 0.76, 0.64] },
  ...{ reflectance: 0.025, gloss: 14, relief: 1, naturalGreens: 1 },
  ...{ haze: 1, sunGlow: 1, clouds: 1, warmth: 1, exposure: 0 },
};
const desert: Theme = { ...temperate, sun: [1.01, 1, 0.98], bounce: [0.95, 0.84, 0.68], clouds: 0.6, warmth: 0.7 };
const sunless: Theme = { ...temperate, sun: white, shade: white, sunGlow: 0, warmth: 0 };

const themes: Readonly<Record<string, Theme>> = {
  ARABIAN: desert,
  WILDWEST: { ...desert, relief: 1.2 },
  CAMELOT: temperate,
  ENGLAND: { ...temperate, haze: 1.25, clouds: 1.2 },
  PIRATE: { ...temperate, sun: [1.02, 1, 0.97], bounce: [0.9, 0.85, 0.7], haze: 0.8 },
  PREHISTORIC: { ...temperate, haze: 1.4, relief: 1.3, naturalGreens: 0.7 },
  BUILDING: { ...temperate, sun: white, bounce: [0.78, 0.77, 0.75], gloss: 24, relief: 0.7, warmth: 0.4 },
  ARCTIC: {
    ...{ ...temperate, sun: [1.05, 1.04, 1.05], shade: [1, 1.04, 1.03], sky: white, bounce: [0.92, 0.97, 1] },
    ...{ reflectance: 0.04, gloss: 48, relief: 0.6, naturalGreens: 0, clouds: 0.4, warmth: 0, exposure: 0.15 },
  },
  HORROR: { ...sunless, reflectance: 0.035, gloss: 30, naturalGreens: 0, haze: 1.5, exposure: 0.2 },
  LUNAR: { ...sunless, sky: white, bounce: [0.85, 0.85, 0.9], relief: 1.4, naturalGreens: 0, haze: 0.2, clouds: 0 },
  WAR: { ...sunless, relief: 1.2, haze: 1.5, clouds: 1.2, warmth: 0.3 },
};

/** The menus keep the last match's, so that another match on it leaves the player's own adjustments alone. */
export function currentTheme(): Theme {
  const name = wum.game.theme()?.toUpperCase() ?? wum.storage.get<string>("theme") ?? "";
  if (name !== (wum.storage.get<string>("theme") ?? "")) wum.storage.set("theme", name);
  return themes[name] ?? temperate;
}
