// Tells what a pixel shows from its colour. Light scales the channels alike, so the tests are on their ratios. The
// figures are those that gore mods have measured in the game.

const vec3 GAME_PEACH = vec3(0.93, 0.62, 0.37);

// The least red that skin has at this pixel.
float darkestSkin = 0.09;

float within(float value, float low, float high, float soft) {
  return smoothstep(low - soft, low, value) * (1.0 - smoothstep(high, high + soft, value));
}

// In degrees, for reds to yellows.
float hueOf(vec3 colour) { return 60.0 * (colour.g - colour.b) / max(max(colour.r, colour.g) - colour.b, 1e-3); }
float greenShare(vec3 colour) { return colour.g / max(colour.r, 1e-3); }
float blueShare(vec3 colour) { return colour.b / max(colour.r, 1e-3); }
float blueOverGreen(vec3 colour) { return colour.b / max(colour.g, 1e-3); }

// Blood has too little green, raw flesh and eyes too much blue, and acid and hats too yellow a hue. Blood that is wiped
// thin counts in part. No hat is as bright as sunlit skin, so that may be yellower, most of all where its red has clipped.
float skinness(vec3 colour) {
  float yellowest = 30.0 + 7.0 * smoothstep(0.66, 0.8, colour.r) + 22.0 * smoothstep(0.95, 0.99, colour.r);
  return smoothstep(0.2, 0.5, greenShare(colour)) * within(blueOverGreen(colour), 0.47, 0.78, 0.07)
    * (1.0 - smoothstep(yellowest, yellowest + 3.0, hueOf(colour))) * smoothstep(darkestSkin - 0.06, darkestSkin, colour.r);
}

float gingerness(vec3 colour) {
  return within(hueOf(colour), 19.0, 33.0, 5.0) * (1.0 - smoothstep(0.48, 0.54, blueOverGreen(colour)));
}

float brownness(vec3 colour) {
  return within(greenShare(colour), 0.72, 0.83, 0.03) * within(blueShare(colour), 0.41, 0.56, 0.04)
    * (1.0 - smoothstep(0.62, 0.72, colour.r));
}

float moustacheness(vec3 colour) { return max(gingerness(colour), brownness(colour)); }

// A black eye is painted purple: darker than the eye's white, and bluer than blood.
float bruiseness(vec3 colour) {
  return smoothstep(0.66, 0.76, blueOverGreen(colour)) * within(greenShare(colour), 0.35, 0.72, 0.08)
    * (1.0 - smoothstep(0.62, 0.8, colour.r));
}

float wigness(vec3 colour) {
  float peak = peakOf(colour);
  float brown = within(hueOf(colour), 8.0, 29.0, 3.0) * within(1.0 - blueShare(colour), 0.22, 0.88, 0.05);
  return max(brown * (1.0 - smoothstep(0.45, 0.55, peak)), 1.0 - smoothstep(0.08, 0.13, peak));
}
