#version 130
#include "lib/reflection.h"

// The game's colour ramp, ripples and sky. Every colour comes from these, so each theme keeps its own sea.
uniform sampler2D texture0, texture1, texture2;
uniform float pausedTime;
// The land's, in eye space.
uniform vec3 globalLightDir, globalDiffuse;

// Red and green are slopes, and blue is height.
uniform sampler2D waveMap;
// Red is caustics, green is foam and blue is broad patches.
uniform sampler2D patternMap;
uniform vec3 deepTint, shallowTint;
uniform float clarity, waves, refraction, reflection, scenery, glints, foam, caustics, richness, showOnly;

const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);

vec3 waveAt(vec2 uv, vec2 drift) { return texture(waveMap, uv + drift * pausedTime).rgb - 0.5; }
vec3 patternAt(vec2 uv, vec2 drift) { return texture(patternMap, uv + drift * pausedTime).rgb; }

// The slope, and the height. A layer's mips are flat, so it fades by itself once it is finer than a pixel. The turned
// swell and the patches of calm hide that each repeats.
vec3 surfaceAt(vec2 place) {
  vec3 swell = waveAt(TURN * place / 730.0, vec2(0.011, 0.004));
  vec3 chop = waveAt(place / 190.0 + 0.06 * swell.xy, vec2(-0.016, 0.022));
  vec3 ripple = waveAt(place * TURN / 61.0, vec2(0.04, -0.031));
  vec2 games = texture(texture1, gl_TexCoord[0].xy + pausedTime * vec2(0.012, 0.02)).xy - 0.5;
  float wind = 0.45 + patternAt(place / 2900.0, vec2(0.002, 0.0)).b;
  vec2 slope = 0.3 * swell.xy * TURN + wind * (0.34 * chop.xy + 0.24 * TURN * ripple.xy + 0.15 * games);
  return waves * vec3(slope, 0.7 * swell.z + wind * (0.6 * chop.z + 0.3 * ripple.z));
}

// Where two drifting nets cross, the light is focused.
float causticsAt(vec2 floorPlace, float depth) {
  float one = patternAt(floorPlace / 83.0, vec2(0.021, 0.013)).r;
  float other = patternAt(TURN * floorPlace / 67.0, vec2(-0.017, 0.019)).r;
  return caustics * (0.25 * (one + other) + 1.6 * one * other) * smoothstep(0.0, 5.0, depth);
}

// A thin line at the water's edge, and lace that drifts in over the shallows.
float foamAt(vec2 place, float depth, float height) {
  float lace = 0.5 * (patternAt(place / 71.0, vec2(0.008, 0.011)).g + patternAt(TURN * place / 43.0, vec2(-0.013, 0.006)).g);
  float surge = 0.5 + 0.5 * sin(1.15 * depth + 1.3 * pausedTime + 9.0 * patternAt(place / 410.0, vec2(0.0)).b);
  float shore = 1.0 - smoothstep(0.0, 9.0, depth + 3.0 * height);
  float cover = smoothstep(0.0, 0.3, lace + shore * (0.42 + 0.3 * surge) - 0.86) * smoothstep(0.0, 0.3, shore);
  return saturate(foam * 0.8 * cover);
}

void main() {
  vec2 uv = gl_FragCoord.xy / vec2(textureSize(mg_scene, 0));
  float depthHere = 1.0 / gl_FragCoord.w;
  vec3 here = eyeSpaceAt(uv, depthHere), place = toWorld(here), ray = toWorldAxes(normalize(here));
  float range = length(here), steepness = abs(ray.y), unitsPerDepth = range / depthHere;
  vec3 toSun = toWorldAxes(globalLightDir) / max(length(globalLightDir), 1e-3);

  // At a glancing angle the waves' backs are hidden, and what is left would show as pale bands.
  vec3 surface = surfaceAt(place.xz) * mix(0.4, 1.0, smoothstep(0.02, 0.25, steepness));
  vec3 normal = normalize(vec3(-surface.x, 1.0, -surface.y));

  // Nobody has noted which end of the ramp is which.
  vec3 ends[2] = vec3[](texture(texture0, vec2(0.2, 0.5)).rgb, texture(texture0, vec2(0.8, 0.5)).rgb);
  bool rises = lumaOf(ends[0]) < lumaOf(ends[1]);
  vec3 deep = (rises ? ends[0] : ends[1]) * deepTint, shallow = (rises ? ends[1] : ends[0]) * shallowTint;
  deep = mix(deep, 0.9 * deep * pow(deep / max(peakOf(deep), 0.01), vec3(0.35)), richness);
  vec3 skyLow = texture(texture2, vec2(0.5, 0.25)).rgb, skyHigh = texture(texture2, vec2(0.5, 0.8)).rgb;
  float daylight = peakOf(max(skyLow, skyHigh));

  // The waves bend the view of the floor, but must not pull in what stands in front of the water.
  float straight = max(depthAt(uv) - depthHere, 0.0) * unitsPerDepth;
  vec2 bent = uv + refraction * 0.9 * (mat3(mg_view) * vec3(surface.x, 0.0, surface.y)).xy * min(straight, 30.0) / range;
  if (depthAt(bent) < depthHere) bent = uv;
  float thickness = max(depthAt(bent) - depthHere, 0.0) * unitsPerDepth, depth = thickness * steepness;

  // Light goes down to the floor and back along the ray, which water bends downwards. On the way it takes the sea's hue.
  // A floor that is seen edge-on fades sooner, or its outline would show.
  float path = (depth + min(thickness, 1.6 * depth)) / clarity + 1.6 * smoothstep(50.0, 260.0, thickness);
  float focus = causticsAt(place.xz + ray.xz * min(thickness, 400.0), depth);
  vec3 hue = max(shallow / max(peakOf(shallow), 0.01), 0.02);
  vec3 seabed = colourAt(bent) * (0.9 + 0.55 * focus) * pow(hue, vec3(min(1.3 * path, 4.0)));
  vec3 body = mix(shallow, deep, smoothstep(0.2, 2.6, path));
  body *= 1.0 + 0.28 * surface.z + 0.55 * dot(normal.xz, toSun.xz);
  vec3 colour = mix(body, seabed, exp(-path) * (1.0 - smoothstep(1.5, 3.0, path)));

  vec3 mirrored = reflect(ray, normalize(normal + vec3(0.0, 1.8, 0.0)));
  mirrored.y = abs(mirrored.y);
  vec3 sky = reflectedSky(mat3(mg_view) * mirrored, mix(skyLow, skyHigh, smoothstep(0.0, 0.4, mirrored.y)));
  // A pale horizon must not turn an olive sea blue.
  sky = mix(sky, deep * peakOf(sky) / max(peakOf(deep), 0.01), 0.3);
  vec4 shore = scenery > 0.0 ? reflectedScenery(here, mat3(mg_view) * mirrored) : vec4(0.0);
  shore.a *= scenery;
  float fresnel = 0.04 + 0.8 * pow(1.0 - saturate(dot(normal, -ray)), 4.5);
  float mirror = saturate(reflection * (fresnel + 0.3 * shore.a * sqrt(fresnel))) * smoothstep(0.0, 3.0, straight);
  vec3 seen = mix(sky, shore.rgb * mix(vec3(0.9), hue, 0.15), shore.a);
  colour = mix(colour, seen, mirror);

  // The sparkle widens as the ripples blur together, or it would flicker from pixel to pixel.
  float aligned = max(dot(normal, normalize(toSun - ray)), 1e-3), blur = length(fwidth(normal));
  float tightness = 900.0 / (1.0 + 2000.0 * blur * blur);
  float sparkle = 1.5 * pow(aligned, tightness) * sqrt(tightness / 900.0) + 0.1 * pow(aligned, 45.0);
  float flecks = 0.3 * smoothstep(0.26, 0.42, surface.z) * smoothstep(0.02, 0.14, dot(normal.xz, toSun.xz));
  float glint = saturate(glints * (sparkle * peakOf(globalDiffuse) + flecks * (1.0 - lumaOf(deep))));
  float froth = foamAt(place.xz, straight * steepness, surface.z);
  colour = mix(colour, vec3(daylight), max(glint, froth));

  // The sea melts into the land at its edge, and into the sky before it ends.
  float faded = smoothstep(0.1, 0.44, range / mg_nearFar.y);
  colour = mix(colour, colourAt(uv), max(faded * float(isSky(uv)), 1.0 - smoothstep(0.0, 0.5, straight * steepness)));

  if (showOnly > 0.5) {
    vec3 views[5] = vec3[](vec3(depth / 100.0), vec3(froth), vec3(glint), seen * mirror, vec3(focus * exp(-path)));
    colour = views[clamp(int(showOnly + 0.5), 1, 5) - 1];
  }
  if (isLeftOfSplit()) colour = mix(0.5 * (ends[0] + ends[1]), skyLow, 0.55 * pow(1.0 - steepness, 5.0));
  gl_FragColor = vec4(colour, 1.0);
}
