// Value noise from -0.5 to 0.5 in w, with its slope in xyz.
vec4 noiseAt(vec3 point) {
  vec3 cell = floor(point), part = point - cell, eased = part * part * (3.0 - 2.0 * part);
  const vec2 TO = vec2(0.0, 1.0);
  vec4 left = vec4(hash(cell), hash(cell + TO.xyx), hash(cell + TO.xxy), hash(cell + TO.xyy));
  vec4 right = vec4(hash(cell + TO.yxx), hash(cell + TO.yyx), hash(cell + TO.yxy), hash(cell + TO.yyy));
  vec4 across = mix(left, right, eased.x);
  vec2 rows = mix(across.xz, across.yw, eased.y), riseX = mix(right.xz - left.xz, right.yw - left.yw, eased.y);
  vec2 riseY = across.yw - across.xz;
  vec3 rise = vec3(mix(riseX.x, riseX.y, eased.z), mix(riseY.x, riseY.y, eased.z), rows.y - rows.x);
  return vec4(6.0 * part * (1.0 - part) * rise, mix(rows.x, rows.y, eased.z) - 0.5);
}

// Turned, so that the lattice lines up with nothing on the body.
const mat3 SKEW = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);

// This worm's own noise, which fades out where its cells get too few pixels.
vec4 pattern(Spot spot, float frequency) {
  vec4 noise = noiseAt(SKEW * spot.at * frequency + 97.0 * spot.seed + 11.0 * frequency);
  return vec4(noise.xyz * SKEW, noise.w) * resolved(spot, 0.7 * frequency);
}

// Round dots in `share` of the cells.
float dots(Spot spot, float frequency, float share, float radius) {
  vec3 point = SKEW * spot.at * frequency + floor(53.0 * spot.seed), cell = floor(point);
  vec3 middle = cell + 0.3 + 0.4 * vec3(hash(cell + 3.0), hash(cell + 7.0), hash(cell + 13.0));
  float soft = 0.08 + spot.footprint * frequency;
  return step(hash(cell), share) * (1.0 - smoothstep(radius - soft, radius + soft, distance(point, middle)))
    * resolved(spot, 0.8 * frequency);
}
