// Averages away the 4x4 pattern along one axis, without crossing an outline.
#include "view.glsl"
uniform sampler2D mg_prev;
uniform vec4 mg_resolution;
varying vec2 mg_uv;

void main() {
#ifdef ACROSS
  vec2 stride = vec2(mg_resolution.z, 0.0);
#else
  vec2 stride = vec2(0.0, mg_resolution.w);
#endif
  float depth = pointAt(mg_uv).z;
  vec2 sum = vec2(0.0);
  for (int tap = -3; tap <= 3; tap++) {
    vec2 uv = mg_uv + float(tap) * stride;
    sum += vec2(texture2D(mg_prev, uv).r, 1.0) * (4.0 - abs(float(tap))) * likeness(depth, uv);
  }
  gl_FragColor = vec4(sum.x / sum.y);
}
