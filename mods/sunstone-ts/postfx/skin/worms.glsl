// Finds the worm that a pixel belongs to.
#include "../shared/colour.glsl"
#include "../shared/view.glsl"

uniform float p_worms, p_eyeLine;
uniform vec3 p_toSun;
uniform vec4 p_place0, p_place1, p_place2, p_place3, p_place4, p_place5, p_place6, p_place7, p_place8, p_place9,
  p_place10, p_place11, p_place12, p_place13, p_place14, p_place15;
uniform vec4 p_look0, p_look1, p_look2, p_look3, p_look4, p_look5, p_look6, p_look7, p_look8, p_look9, p_look10,
  p_look11, p_look12, p_look13, p_look14, p_look15;

// From the middle of the body to the top of a tall wig, or to the head of a worm that tumbles round its feet.
const float REACH = 36.0;

// A pixel in its worm's own frame, so that patterns move and turn with it: y is up from the feet, and z is forwards.
struct Spot {
  vec3 at, normal, toEye, toSun;
  // From the worm's frame to eye space.
  mat3 axes;
  // Colours, or 0 for the game's.
  vec3 skin, hair;
  float seed, flight;
  // The depth, and the units of skin that the pixel covers.
  float depth, footprint;
};

mat3 axesOf(float yaw) { return mat3(cos(yaw), 0.0, -sin(yaw), 0.0, 1.0, 0.0, sin(yaw), 0.0, cos(yaw)); }

// From the nearest point of the spine, which is upright with a tail along the ground.
vec3 fromSpine(vec3 at) {
  vec3 fromTrunk = at - vec3(0.0, clamp(at.y, 4.0, p_eyeLine + 4.0), 0.0);
  vec3 fromTail = at - vec3(0.0, 1.5, clamp(at.z, -16.0, 0.0));
  return mix(fromTrunk, fromTail, smoothstep(-2.0, 2.0, length(fromTrunk) - length(fromTail) - 2.0));
}

vec4 nearestPlace, nearestLook;
float nearestGap = REACH;

void consider(vec3 point, float slot, vec4 place, vec4 look) {
  vec3 offset = point - place.xyz;
  if (slot >= p_worms || distance(offset, vec3(0.0, 12.0, 0.0)) > REACH) return;
  float gap = length(fromSpine(offset * axesOf(place.w)));
  if (gap >= nearestGap) return;
  nearestGap = gap;
  nearestPlace = place;
  nearestLook = look;
}

bool isNearWorm(vec3 point) {
  consider(point, 0.0, p_place0, p_look0);
  consider(point, 1.0, p_place1, p_look1);
  consider(point, 2.0, p_place2, p_look2);
  consider(point, 3.0, p_place3, p_look3);
  consider(point, 4.0, p_place4, p_look4);
  consider(point, 5.0, p_place5, p_look5);
  consider(point, 6.0, p_place6, p_look6);
  consider(point, 7.0, p_place7, p_look7);
  consider(point, 8.0, p_place8, p_look8);
  consider(point, 9.0, p_place9, p_look9);
  consider(point, 10.0, p_place10, p_look10);
  consider(point, 11.0, p_place11, p_look11);
  consider(point, 12.0, p_place12, p_look12);
  consider(point, 13.0, p_place13, p_look13);
  consider(point, 14.0, p_place14, p_look14);
  consider(point, 15.0, p_place15, p_look15);
  return nearestGap < REACH;
}

vec3 unpack(float rgb) { return mod(floor(rgb / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0; }

// After isNearWorm. The normal is the body's smooth one, since the depth buffer's would show the mesh's facets.
Spot spotAt(vec3 inEyeSpace) {
  Spot spot;
  mat3 axes = axesOf(nearestPlace.w);
  spot.axes = mat3(mg_view) * axes;
  spot.at = (toWorld(inEyeSpace) - nearestPlace.xyz) * axes;
  spot.normal = normalize(fromSpine(spot.at) + 1e-4);
  spot.toEye = -normalize(inEyeSpace) * spot.axes;
  spot.toSun = p_toSun * axes;
  spot.skin = unpack(nearestLook.x);
  spot.hair = unpack(nearestLook.y);
  spot.seed = nearestLook.z;
  spot.flight = smoothstep(0.6, 1.0, nearestLook.w);
  spot.depth = -inEyeSpace.z;
  spot.footprint = mg_sceneResolution.w / unitOnScreen(spot.depth).y / sqrt(max(dot(spot.normal, spot.toEye), 0.15));
  return spot;
}

// How far behind the pixel the scene is on its two sides, this many units away, as 0 or 1 for each.
vec2 clearance(Spot spot, float units) {
  vec2 aside = vec2(units * unitOnScreen(spot.depth).x, 0.0);
  return smoothstep(2.0, 5.0, vec2(depthAt(mg_uv - aside), depthAt(mg_uv + aside)) - spot.depth);
}

// Sand and clay can have the skin's colour. But a body's surface faces away from its spine, and whatever is round it
// faces towards it. Hands float free, and a worm in flight may lie any way up: those stand clear of what is behind.
float onBody(Spot spot, vec3 inEyeSpace) {
  float gap = length(fromSpine(spot.at));
  vec3 facet = normalAt(mg_uv, inEyeSpace) * spot.axes;
  float outward = smoothstep(-0.1, 0.15, dot(facet, spot.normal)) * smoothstep(0.1, 0.5, spot.at.y);
  float trunk = (1.0 - smoothstep(7.5, 9.0, gap)) * max(outward, smoothstep(3.0, 5.0, spot.at.y) * step(gap, 6.5));
  vec2 clear = clearance(spot, mix(5.5, 15.0, spot.flight));
  float free = step(gap, mix(14.0, REACH, spot.flight)) * max(step(5.0, spot.at.y), spot.flight);
  return max(trunk, free * min(clear.x, clear.y));
}

// A soft oval on the front of the head, on both its sides. `middle` is measured from between the eyes.
float onFace(Spot spot, vec2 middle, vec2 radii) {
  vec2 away = (vec2(abs(spot.at.x), spot.at.y - p_eyeLine) - middle) / radii;
  return exp(-dot(away, away)) * smoothstep(0.0, 3.0, spot.at.z) * (1.0 - spot.flight);
}

// 1 while a pattern of this many cycles a unit gets a few pixels for each, and 0 before it would shimmer.
float resolved(Spot spot, float frequency) { return 1.0 - smoothstep(0.22, 0.5, frequency * spot.footprint); }
