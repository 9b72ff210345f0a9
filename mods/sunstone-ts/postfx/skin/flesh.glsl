// Human skin, lit by whatever lit the game's peach. All of it is in linear light.
uniform float p_lightColour, p_warmth, p_sheen, p_pores, p_mottling, p_folds, p_freckles, p_veins, p_fuzz;

// What a unit of each pigment takes from the light.
const vec3 MELANIN = vec3(0.55, 0.8, 1.1);
const vec3 BLOOD = vec3(0.05, 0.6, 0.45);

// A crease `away` units from the pixel: its slope, and its depth. From afar it widens into a faint band.
vec2 crease(Spot spot, float away, float width) {
  float wide = width + spot.footprint, across = away / wide;
  return vec2(2.0 * across, 1.0) * exp(-across * across) * width / wide;
}

// The neck, the forehead, the lines beside the mouth, and broken rings down the body.
vec2 folds(Spot spot, float wander) {
  float height = spot.at.y - p_eyeLine + 0.5 * wander;
  vec2 sum = crease(spot, height + 8.2, 0.22);
  sum += 0.6 * onFace(spot, vec2(0.0, 5.0), vec2(3.0, 1.6)) * crease(spot, mod(height, 1.1) - 0.55, 0.12);
  sum += onFace(spot, vec2(2.8, -5.2), vec2(1.5, 1.6)) * crease(spot, height + 1.4 * abs(spot.at.x) + 1.2, 0.25);
  float belowNeck = 1.0 - smoothstep(-9.5, -8.5, height);
  sum += belowNeck * smoothstep(-0.2, 0.2, wander) * crease(spot, mod(height + min(spot.at.z, 0.0), 1.7) - 0.85, 0.14);
  return p_folds * sum * (1.0 - spot.flight);
}

// Lines round the body, crossed by two finer families into diamonds. Gives their slope up the body.
float fineLines(Spot spot, float wander) {
  float girth = 5.6 * atan(spot.at.x, spot.at.z), up = spot.at.y + 0.4 * wander;
  float diamonds = sin(19.0 * (up + 0.84 * girth)) + sin(19.0 * (up - 0.84 * girth));
  return p_folds * (sin(13.0 * up) * resolved(spot, 2.6) + 0.6 * diamonds * resolved(spot, 4.5));
}

vec3 pigmented(Spot spot, vec4 blotch, vec4 mottle, float hollow, float lips) {
  vec3 tone = toLinear(spot.skin);
  float fair = smoothstep(0.1, 0.6, tone.r), face = onFace(spot, vec2(0.0, -1.0), vec2(5.0, 4.0));
  float freckles = dots(spot, 1.5, (0.08 + 0.6 * face) * fract(7.0 * spot.seed), 0.24) * (0.25 + 0.75 * fair);
  float moles = dots(spot, 0.45, 0.12, 0.13);
  float melanin = p_mottling * (0.22 * blotch.w + 0.16 * mottle.w) + p_freckles * (0.55 * freckles + 1.5 * moles);
  float flush = onFace(spot, vec2(3.9, -2.0), vec2(1.9, 1.7)) + onFace(spot, vec2(0.0, -1.6), vec2(1.3));
  float blood = p_mottling * (0.5 * flush * (1.0 + 1.2 * mottle.w) + 0.12 * blotch.x) + 0.5 * hollow + 0.8 * lips;
  // Veins run where the broad noise crosses its middle, away from the face.
  float vein = crease(spot, 3.0 * blotch.w + 0.4 * mottle.w, 0.1).y * fair * fair * (1.0 - face) * smoothstep(0.0, 0.5, blotch.y);
  return tone * exp(-MELANIN * (melanin + 0.3 * hollow + 0.15 * lips) - BLOOD * blood - p_veins * vein * vec3(0.22, 0.08, 0.0));
}

// Normalised Blinn-Phong, at skin's 2.8% rising to the rim.
float lobe(Spot spot, vec3 normal, vec3 toLight, float power) {
  vec3 halfway = normalize(spot.toEye + toLight);
  float fresnel = 0.028 + 0.4 * pow(1.0 - saturate(dot(halfway, spot.toEye)), 5.0);
  return fresnel * (power + 8.0) / 8.0 * pow(max(dot(normal, halfway), 1e-4), power) * saturate(dot(normal, toLight));
}

// `painted` is the pixel as the game drew it, and `around` the mean of the skin near it.
vec3 shadeSkin(Spot spot, vec3 painted, vec3 around, float lips) {
  // Red travels furthest under the skin, and blue hardly at all.
  vec3 scattered = mix(toLinear(painted), toLinear(around), vec3(0.6, 0.3, 0.0) * saturate(p_warmth) * (1.0 - lips));
  vec3 light = scattered / toLinear(GAME_PEACH);
  float brightness = lumaOf(scattered) / lumaOf(toLinear(GAME_PEACH));
  // A wipe of blood reads as a very red light, and all of that is kept.
  light = mix(vec3(brightness), light, mix(1.0, p_lightColour, smoothstep(0.5, 0.6, greenShare(painted))));

  vec4 blotch = pattern(spot, 0.3), mottle = pattern(spot, 1.0), peel = pattern(spot, 2.6), grain = pattern(spot, 6.5);
  float oily = saturate(0.35 + blotch.w + onFace(spot, vec2(0.0, 4.0), vec2(4.0)) + onFace(spot, vec2(0.0, -1.5), vec2(1.5)));
  float pore = p_pores * smoothstep(0.18, 0.42, -grain.w) * (0.5 + oily);
  vec2 fold = folds(spot, blotch.w + 0.4 * mottle.w);
  vec3 slope = p_pores * (0.03 * mottle.xyz + 0.05 * peel.xyz + 0.07 * grain.xyz);
  slope.y += 0.22 * fold.x + 0.018 * fineLines(spot, mottle.w + peel.w);
  vec3 normal = normalize(spot.normal - slope + spot.normal * dot(slope, spot.normal));

  float facing = dot(spot.normal, spot.toSun), sunlit = smoothstep(-0.1, 0.35, facing);
  vec3 key = normalize(mix(vec3(0.0, 1.0, 0.0), spot.toSun, sunlit));
  vec3 relief = 1.0 + vec3(0.6, 0.9, 1.0) * dot(normal - spot.normal, key);
  float edge = 1.0 - saturate(dot(spot.normal, spot.toEye)), backlit = saturate(-dot(spot.toEye, spot.toSun));
  float glow = 0.22 * exp(-14.0 * facing * facing) + 0.1 * (1.0 - sunlit) + 0.9 * backlit * pow(edge, 3.0);
  vec3 warmth = 1.0 + p_warmth * glow * vec3(0.75, -0.1, -0.35);
  vec3 albedo = pigmented(spot, blotch, mottle, fold.y + 0.3 * pore, lips);
  // The darkest tones are lifted a little, or their shading would be lost in shade.
  vec3 diffuse = (0.88 * albedo + 0.035 * sqrt(albedo)) * light * relief * warmth;

  // Pores that are too small to draw still widen the highlight.
  float power = mix(28.0, 75.0, oily) * mix(0.55, 1.0, resolved(spot, 3.0));
  float gloss = 0.55 * lobe(spot, normal, key, power) + 0.9 * lobe(spot, normal, key, 0.2 * power);
  float sheen = p_sheen * gloss * mix(0.35, 1.0, sunlit) * (0.6 + 0.6 * oily) * saturate(1.0 - pore);
  float fuzz = p_fuzz * pow(edge, 3.0) * (0.035 + 0.12 * backlit);
  return diffuse + min(brightness, 1.2) * (sheen + fuzz * vec3(1.0, 0.9, 0.8));
}

// A black eye on this tone: a yellow fringe, then red-purple, then blue-purple.
vec3 bruiseFilter(float weight) {
  vec3 colour = mix(vec3(1.0), vec3(0.85, 0.8, 0.55), smoothstep(0.0, 0.2, weight));
  colour = mix(colour, vec3(0.5, 0.27, 0.42), smoothstep(0.15, 0.55, weight));
  return mix(colour, vec3(0.2, 0.14, 0.36), smoothstep(0.5, 1.0, weight));
}
