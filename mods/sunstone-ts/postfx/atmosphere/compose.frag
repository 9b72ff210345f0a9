// Puts the air and the lens between the scene and the eye, in linear light.
#include "../shared/colour.glsl"
#include "sun.glsl"

uniform sampler2D mg_scene, mg_pass_survey, mg_pass_far, mg_pass_near, mg_pass_wide, mg_pass_shafts, t_clouds, t_dirt;
uniform float mg_time, p_haze, p_sunGlow, p_clouds, p_wind, p_shafts, p_distanceBlur, p_bloom, p_dirt, p_flare;

const vec3 SUNLIGHT = vec3(1.0, 0.84, 0.6);
// Haze hides 63% of what is this far away at sea level, and thins as much over this height.
const float HAZE_RANGE = 11000.0;
const float HAZE_HEIGHT = 700.0;

float cloudShade(vec3 place) {
  vec2 overhead = (place.xz - place.y * p_toSun.xz / max(p_toSun.y, 0.3)) / 2600.0;
  vec2 drift = fract(mg_time * p_wind * vec2(0.005, 0.002));
  return smoothstep(0.5, 0.72, texture2D(t_clouds, overhead + drift).r);
}

vec3 throughAir(vec3 light, vec3 point, vec3 horizon, float nearSun) {
  vec3 place = toWorld(point);
  float range = length(point);
  light *= 1.0 - p_clouds * vec3(0.27, 0.25, 0.2) * cloudShade(place) * (1.0 - smoothstep(1500.0, 4000.0, range));
  float density = p_haze * exp(-max(0.5 * (place.y + toWorld(vec3(0.0)).y), 0.0) / HAZE_HEIGHT);
  float veil = 1.0 - exp(-density * max(range - 350.0, 0.0) / HAZE_RANGE);
  return mix(light, horizon * (1.0 + 0.4 * p_sunGlow * SUNLIGHT * pow(nearSun, 4.0)), veil);
}

vec3 glowRoundSun(float nearSun) {
  // Orange on a blue sky would be violet.
  const vec3 GLOW = vec3(1.0, 1.0, 0.72);
  return p_sunGlow * GLOW * (0.08 * pow(nearSun, 8.0) + 0.3 * pow(nearSun, 60.0) + 2.5 * pow(nearSun, 1500.0));
}

// Faint discs on the line from the sun through the middle of the picture.
vec3 ghosts() {
  vec2 shape = vec2(mg_sceneResolution.x * mg_sceneResolution.w, 1.0);
  vec2 sun = (onScreen(sunInEyeSpace()) - 0.5) * shape, here = (mg_uv - 0.5) * shape;
  return vec3(0.05, 0.035, 0.015) * (1.0 - smoothstep(0.025, 0.04, distance(here, 0.45 * sun)))
    + vec3(0.012, 0.03, 0.02) * (1.0 - smoothstep(0.05, 0.075, distance(here, -0.35 * sun)))
    + vec3(0.015, 0.014, 0.035) * (1.0 - smoothstep(0.1, 0.15, distance(here, -0.9 * sun)));
}

// Light past white keeps its hue, and pales as film does.
vec3 rollOff(vec3 light) {
  const float KNEE = 0.85;
  float peak = peakOf(light);
  if (peak <= KNEE) return light;
  float eased = 1.0 - (1.0 - KNEE) * exp((KNEE - peak) / (1.0 - KNEE));
  return mix(light * eased / peak, vec3(eased), 1.0 - eased / peak);
}

// Blood, acid and fire write no depth, so they would be taken for what lies behind them. They are far more vivid than
// distant scenery is, and are not blue.
float looksLikeParticle(vec3 colour) {
  return smoothstep(0.7, 0.8, 1.0 - colour.b / max(peakOf(colour), 0.05)) * smoothstep(0.1, 0.2, peakOf(colour));
}

void main() {
  gl_FragColor = texture2D(mg_scene, mg_uv);
  if (!hasCamera()) return;
  vec4 survey = texture2D(mg_pass_survey, vec2(0.5)), far = texture2D(mg_pass_far, mg_uv);
  vec3 point = pointAt(mg_uv), horizon = toLinear(survey.rgb), way = toWorldAxes(normalize(point));
  float sky = skyness(point), nearSun = max(dot(way, p_toSun), 1e-3), daylight = peakOf(horizon);

  float blur = p_distanceBlur * smoothstep(1200.0, 3200.0, -point.z) * smoothstep(0.1, 0.5, far.a) * (1.0 - sky);
  vec3 light = toLinear(mix(gl_FragColor.rgb, far.rgb / max(far.a, 0.01), blur));
  if (sky > 0.0) light *= mix(vec3(1.0), light / max(peakOf(light), 0.01), 0.25 * saturate(p_haze) * smoothstep(0.0, 0.5, way.y));
  else light = throughAir(light, point, horizon, nearSun);
  light += daylight * glowRoundSun(nearSun) * smoothstep(0.1, 0.5, length(point) / mg_nearFar.y);

  vec3 wide = texture2D(mg_pass_wide, mg_uv).rgb;
  // It is the air that shines, so there is little of a shaft in front of what is near.
  float air = mix(0.3 * (1.0 - exp(point.z / 1800.0)), 0.05, sky);
  vec3 shafts = air * daylight * SUNLIGHT * texture2D(mg_pass_shafts, mg_uv).r;
  light += 0.07 * p_bloom * (texture2D(mg_pass_near, mg_uv).rgb + wide) + p_shafts * shafts;
  vec3 glare = 0.15 * wide + 0.2 * p_flare * daylight * survey.a * SUNLIGHT * pow(nearSun, 5.0);
  light += p_dirt * texture2D(t_dirt, mg_uv).r * glare + p_flare * daylight * survey.a * ghosts();
  float spared = looksLikeParticle(gl_FragColor.rgb) * smoothstep(500.0, 1500.0, -point.z);
  light = mix(light, toLinear(gl_FragColor.rgb), spared);
  gl_FragColor.rgb = dithered(toDisplay(rollOff(light)));
}
