#include "lib/scene.h"

const int MARCH_STEPS = 18;
const int REFINE_STEPS = 4;

// How far a point lies behind what the camera sees in its direction.
float behindScene(vec3 point) { return -point.z - depthAt(onScreen(point)); }

// Follows a ray across the depth buffer in growing steps. Gives the colour that it meets, and how sure that is.
vec4 reflectedScenery(vec3 from, vec3 way) {
  float before = 0.0, after = 2.0 - 0.006 * from.z;
  bool met = false;
  for (int count = 0; count < MARCH_STEPS && !met; count++) {
    met = behindScene(from + way * after) > 0.0;
    if (!met) {
      before = after;
      after = 1.3 * after + 2.0;
    }
  }
  if (!met) return vec4(0.0);
  for (int count = 0; count < REFINE_STEPS; count++) {
    float middle = 0.5 * (before + after);
    if (behindScene(from + way * middle) > 0.0) after = middle;
    else before = middle;
  }
  vec3 point = from + way * after;
  vec2 uv = onScreen(point);
  // A ray that only passed behind a cliff ends far from it. Fading those out leaves no seam at the cliff's outline.
  float touched = 1.0 - smoothstep(0.4, 1.0, behindScene(point) / (12.0 + 0.2 * after));
  return vec4(colourAt(uv), touched * insideScreen(uv) * float(point.z < 0.0));
}

// The game's own sky where the screen shows it, and otherwise `guess`.
vec3 reflectedSky(vec3 way, vec3 guess) {
  vec2 uv = onScreen(way);
  return mix(guess, colourAt(uv), 0.5 * insideScreen(uv) * float(way.z < 0.0 && isSky(uv)));
}
