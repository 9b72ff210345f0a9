// Averages a 4x4 block, which is the period of the search's noise.
#include "gather.glsl"

uniform vec4 mg_resolution;

void main() {
  float depth = depthAt(mg_uv);
  vec3 sum = vec3(0.0);
  for (int y = -2; y < 2; y++) {
    for (int x = -2; x < 2; x++) sum += gather(mg_uv + vec2(x, y) * mg_resolution.zw, depth);
  }
  gl_FragColor = vec4(hasCamera() ? sum.xy / sum.z : vec2(1.0), 0.0, 1.0);
}
