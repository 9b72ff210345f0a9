// What the land's and the models' lighting have in common.
#include "lib/common.h"

uniform float drama, naturalGreens;

// Unit vectors in eye space.
struct Surface {
  vec3 normal, toEye, toSun;
};

Surface surfaceHere() {
  return Surface(normalize(gl_TexCoord[2].xyz), normalize(gl_TexCoord[1].xyz), -normalize(gl_TexCoord[3].xyz));
}

// 1 facing the sky, and 0 facing the ground.
float skyward(vec3 normal) { return 0.5 + 0.5 * dot(normal, mg_view[1].xyz); }

float grazing(Surface surface) { return saturate(1.0 - abs(dot(surface.normal, surface.toEye))); }

// The game's highlight.
float plainHighlight(Surface surface, float power) {
  return pow(max(dot(surface.normal, normalize(surface.toEye + surface.toSun)), 1e-4), power);
}

// Linear. Blinn-Phong, normalised so that a narrower highlight is brighter, with Schlick's rise at a glancing angle.
float highlight(Surface surface, float reflectance, float power) {
  float glancing = 1.0 - saturate(dot(surface.toEye, normalize(surface.toEye + surface.toSun)));
  float fresnel = reflectance + (min(12.0 * reflectance, 1.0) - reflectance) * pow(glancing, 5.0);
  return fresnel * (power + 8.0) / 8.0 * plainHighlight(surface, power) * saturate(dot(surface.normal, surface.toSun));
}

float greenness(vec3 colour) {
  return smoothstep(0.08, 0.35, (colour.g - max(colour.r, colour.b)) / max(colour.g, 0.01));
}

// Real leaves reflect more red than a cartoon's do.
vec3 withNaturalGreens(vec3 colour) {
  vec3 leaf = vec3(mix(colour.r, 0.62 * colour.g, 0.5) * 0.88, 0.84 * colour.g, mix(colour.b, 0.3 * colour.g, 0.4));
  return mix(colour, leaf, naturalGreens * greenness(colour));
}

// Eases the brightest channel towards 1 and takes the others along, where the game clips each alone and shifts the hue.
vec3 rollOff(vec3 colour, float whitening) {
  const float KNEE = 0.8;
  float peak = peakOf(colour);
  if (peak <= KNEE) return colour;
  float eased = 1.0 - (1.0 - KNEE) * exp((KNEE - peak) / (1.0 - KNEE));
  return mix(colour * eased / peak, vec3(eased), saturate(whitening * (1.0 - eased / peak)) * smoothstep(0.9, 1.2, peak));
}

vec3 addLinear(vec3 colour, vec3 light) { return sqrt(colour * colour + light); }
