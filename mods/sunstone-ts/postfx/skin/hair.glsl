// Moustaches and wigs, in linear light.
uniform float p_hairSheen, p_strands;

const vec3 GAME_GINGER = vec3(0.74, 0.4, 0.14), GAME_BROWN = vec3(0.44, 0.335, 0.2);
const vec3 REAL_GINGER = vec3(0.58, 0.34, 0.18), REAL_BROWN = vec3(0.35, 0.24, 0.15);

// Below the eyes, where a moustache grows from.
const float ROOT = 2.0;

float inMouthZone(Spot spot) {
  float inFront = step(1.0, spot.at.z) * step(length(spot.at.xz), 9.0);
  return within(p_eyeLine - spot.at.y, 1.5, 7.0, 0.3) * inFront * (1.0 - spot.flight);
}

// A moustache is combed down and fans out to the sides. x numbers the strands, and y runs along them.
vec2 moustacheComb(Spot spot) {
  float down = p_eyeLine - ROOT - spot.at.y;
  return vec2(spot.at.x * exp(-0.2 * down), down + 0.25 * abs(spot.at.x));
}

vec3 moustacheGrowth(Spot spot) { return normalize(vec3(0.2 * spot.at.x, -1.0, 0.0)); }

float fibres(Spot spot, vec2 comb, float frequency) {
  float one = noiseAt(vec3(comb * vec2(frequency, 0.05 * frequency), 31.0 * spot.seed)).w;
  float other = noiseAt(vec3((comb.x + 0.12 * comb.y) * 1.3 * frequency, 0.07 * frequency * comb.y, 5.5)).w;
  return one + 0.7 * other;
}

// From about -0.5 to 0.5: locks, and the finest strands that the pixel can hold. Two sizes are blended, so that the
// pattern never jumps as the camera moves.
float strandsAt(Spot spot, vec2 comb) {
  float octave = clamp(log2(0.42 / spot.footprint), 0.0, 3.5), coarser = exp2(floor(octave));
  float fine = mix(fibres(spot, comb, coarser), fibres(spot, comb, 2.0 * coarser), fract(octave));
  return p_strands * (0.35 * fibres(spot, comb, 1.1) + 0.8 * fine) * resolved(spot, 0.7);
}

// Kajiya and Kay: a fibre mirrors the light in a cone round itself. `tilt` moves the band along it.
float fibreHighlight(Spot spot, vec3 growth, vec3 normal, vec3 toLight, float tilt, float power) {
  float along = dot(normalize(growth + tilt * normal), normalize(spot.toEye + toLight));
  return pow(max(1.0 - along * along, 1e-4), power);
}

// A white highlight off the fibre's surface, and a broad one in its own colour from inside it.
vec3 hairHighlights(Spot spot, vec3 albedo, vec3 growth, vec3 normal, float strand) {
  float sunlit = smoothstep(-0.2, 0.3, dot(normal, spot.toSun));
  vec3 key = normalize(mix(vec3(0.0, 1.0, 0.0), spot.toSun, sunlit));
  vec3 along = normalize(growth - normal * dot(growth, normal) + 1e-4);
  float white = fibreHighlight(spot, along, normal, key, 0.1 + 0.5 * strand, 40.0);
  float tinted = fibreHighlight(spot, along, normal, key, -0.2 + 0.4 * strand, 9.0);
  vec3 both = vec3(0.055, 0.058, 0.065) * white + 0.45 * albedo * tinted;
  return p_hairSheen * both * mix(0.3, 1.0, sunlit) * saturate(0.5 + 1.6 * strand);
}

vec3 shadeMoustache(Spot spot, vec3 painted, vec2 comb, float strand) {
  float ginger = step(blueOverGreen(painted), 0.55) * step(greenShare(painted), 0.7);
  float light = min(lumaOf(toLinear(painted)) / lumaOf(toLinear(mix(GAME_BROWN, GAME_GINGER, ginger))), 1.5);
  vec3 natural = mix(REAL_BROWN, REAL_GINGER, ginger) * (0.88 + 0.24 * spot.seed);
  // A strand with more melanin is browner before it is blacker.
  vec3 albedo = toLinear(spot.hair.r > 0.0 ? spot.hair : natural) * exp(1.5 * strand * (0.4 + 0.8 * MELANIN));
  // It is a roll: the top faces up and is shaded by the nose, and the tips face down and glow against the sun.
  vec3 normal = normalize(spot.normal + vec3(0.0, 0.55 * (1.6 - comb.y), 0.0));
  float tips = smoothstep(0.0, 2.2, comb.y), backlit = saturate(-dot(spot.toEye, spot.toSun));
  vec3 diffuse = albedo * mix(0.6, 1.0 + 0.8 * backlit, tips);
  return light * (diffuse + hairHighlights(spot, albedo, moustacheGrowth(spot), normal, strand));
}

// A hat can have hair's colour, but it is smooth. `around` is the mean colour nearby, and `busyness` how far that
// strays from an even gradient.
float isWig(Spot spot, vec3 around, float busyness) {
  float overHead = within(spot.at.y, p_eyeLine + 2.5, 34.0, 1.0) * step(length(spot.at.xz), 11.5);
  return overHead * wigness(around) * smoothstep(0.012, 0.035, busyness) * (1.0 - spot.flight);
}

// It keeps its own colour and mean brightness, and is combed out from the crown.
vec3 shadeWig(Spot spot, vec3 painted) {
  float strand = strandsAt(spot, vec2(7.0 * atan(spot.at.x, spot.at.z), length(spot.at.xz) - spot.at.y));
  vec3 albedo = toLinear(painted), growth = vec3(spot.normal.x, -1.0, spot.normal.z);
  return albedo * (0.92 + 1.1 * strand) + saturate(5.0 * lumaOf(albedo)) * hairHighlights(spot, albedo, growth, spot.normal, strand);
}
