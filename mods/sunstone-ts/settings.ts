/** The `settings` of spice.json. */
export interface Settings {
  readonly quality: "Off" | "Low" | "Subtle" | "Bold" | "Ultra";
  readonly look: "Golden" | "Dusk";
  readonly lighting: boolean;
  readonly water: boolean;
  readonly distanceBlur: boolean;
  readonly grain: boolean;
  readonly lens: boolean;
  readonly skin: "Game" | "Fair" | "Medium" | "Olive" | "Deep" | "Mixed";
  readonly hair: "Game" | "Natural" | "Mixed";
  readonly hairHats: boolean;
}

export function readSettings(): Settings {
  const { config } = wum;
  return {
    quality: config.get("quality"),
    look: config.get("look"),
    lighting: config.get("lighting"),
    water: config.get("water"),
    distanceBlur: config.get("distanceBlur"),
    grain: config.get("grain"),
    lens: config.get("lens"),
    skin: config.get("skin"),
    hair: config.get("hair"),
    hairHats: config.get("hairHats"),
  };
}
