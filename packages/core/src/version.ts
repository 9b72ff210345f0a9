/** The product's version. */
export const version = "0.1.0";

/** What a mod's `melange.range` is tested against. */
export const apiLevel = "0.11.1";
