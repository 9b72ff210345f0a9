// The game's shadow map can only be compared against, never read, and says nothing of its own scale.
#include "lib/common.h"

uniform sampler2DShadow shadowMap;
uniform vec3 shadowSize;
uniform float shadowFilter, penumbra, contactDistance, shadowBias;

const int SPIRAL_TAPS = 28;
// The widest penumbra's radius, in world units.
const float SOFTEST = 2.4;

struct Receiver {
  vec3 place;
  // How the surface's depth changes across the map. Taps follow it, or a slope would shade itself in stripes.
  vec2 slope;
  // What one world unit is in the map: across it, and in depth.
  float across, deep;
};

// The map's scale shows in how its coordinates and the world's change from one pixel to the next.
Receiver receiverHere(vec3 toSun, float facing) {
  vec3 place = gl_TexCoord[4].xyz / gl_TexCoord[4].w;
  vec3 mapX = dFdx(place), mapY = dFdy(place), worldX = dFdx(gl_TexCoord[1].xyz), worldY = dFdy(gl_TexCoord[1].xyz);
  vec2 sunward = vec2(dot(worldX, toSun), dot(worldY, toSun));
  float step2 = dot(worldX, worldX) + dot(worldY, worldY) + 1e-12;
  float sideways2 = max(step2 - dot(sunward, sunward), 1e-3 * step2);
  float across = sqrt((dot(mapX.xy, mapX.xy) + dot(mapY.xy, mapY.xy)) / sideways2);
  // A surface that faces the sun squarely tells nothing of depth, so there the map is taken for a cube.
  float doubt = 0.002 * step2;
  float deep = (abs(dot(vec2(mapX.z, mapY.z), sunward)) + doubt * across) / (dot(sunward, sunward) + doubt);

  float area = mapX.x * mapY.y - mapX.y * mapY.x;
  vec2 slope = vec2(mapY.y * mapX.z - mapX.y * mapY.z, mapX.x * mapY.z - mapY.x * mapX.z);
  slope /= abs(area) > 1e-20 ? area : 1.0;
  slope *= min(1.0, 6.0 * deep / max(across * length(slope), 1e-12));
  place.z -= shadowBias * (0.7 * length(slope) / shadowSize.x + deep * (0.3 - 0.2 * facing));
  return Receiver(place, slope, across, deep);
}

// 0 if something blocks the sun from more than `beyond` world units away.
float tap(Receiver receiver, vec2 offset, float beyond) {
  // Following the slope downwards would lead into the ground at the foot of a wall.
  float depth = min(dot(offset, receiver.slope), 0.0) - beyond * receiver.deep;
  return shadow2D(shadowMap, receiver.place + vec3(offset, depth)).r;
}

// Nine taps: a box with a `middle` weight of 1, and a tent with 2.
float square(Receiver receiver, float texels, float middle) {
  float sum = 0.0;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      float weight = (x == 0 ? middle : 1.0) * (y == 0 ? middle : 1.0);
      sum += weight * tap(receiver, vec2(x, y) * texels / shadowSize.xy, 0.0);
    }
  }
  return sum / ((middle + 2.0) * (middle + 2.0));
}

// The same spiral at every pixel, so there is no noise to shimmer. A third of its taps ask again for distant blockers only,
// and their share picks between the sharp and the soft result.
float contactHardening(Receiver receiver) {
  float radius = max(SOFTEST * penumbra * receiver.across, 1.5 / shadowSize.x);
  float soft = 0.0, blocked = 0.0, blockedFromAfar = 0.0;
  for (int index = 0; index < SPIRAL_TAPS; index++) {
    float turn = 2.39996 * float(index), along = (float(index) + 0.5) / float(SPIRAL_TAPS);
    vec2 offset = radius * pow(along, 0.65) * vec2(cos(turn), sin(turn));
    float lit = tap(receiver, offset, 0.0);
    soft += lit / float(SPIRAL_TAPS);
    if (index / 3 * 3 != index) continue;
    blocked += 1.0 - lit;
    blockedFromAfar += 1.0 - tap(receiver, offset, contactDistance * (0.3 + 1.4 * fract(0.206011 * float(index))));
  }
  vec2 near = vec2(0.7, -0.7) / shadowSize.x;
  float sharp = tap(receiver, near.xx, 0.0) + tap(receiver, near.xy, 0.0) + tap(receiver, near.yx, 0.0)
    + tap(receiver, near.yy, 0.0);
  return mix(sharp / 4.0, soft, (blockedFromAfar + 0.15) / (blocked + 0.15));
}

// `facing` is the cosine between the surface's normal and the sun.
float sunlight(vec3 toSun, float facing) {
  Receiver receiver = receiverHere(toSun, facing);
  if (any(greaterThan(abs(receiver.place.xy - 0.5), vec2(0.5)))) return 1.0;
  bool isGames = shadowFilter < 0.5 || isLeftOfSplit();
  float lit = shadowFilter > 1.5 && !isGames ? contactHardening(receiver)
    : square(receiver, isGames ? 1.0 : 1.25 * penumbra, isGames ? 1.0 : 2.0);
  // Where the sun only grazes a surface no bias is enough, so it shades itself.
  return isGames ? lit : lit * smoothstep(0.0, 0.15, facing);
}
