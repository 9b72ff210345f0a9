#include "../shared/view.glsl"

uniform sampler2D mg_prev;

// The last pass at `uv`, and in z a weight that keeps shade from spreading across an outline.
vec3 gather(vec2 uv, float depth) {
  float weight = 1.0 / (0.05 + pow(abs(depthAt(uv) - depth) / (0.015 * depth + 1.0), 2.0));
  return min(weight, 1.0) * vec3(texture2D(mg_prev, uv).rg, 1.0);
}
