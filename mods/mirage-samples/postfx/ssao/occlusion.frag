// Looks round each pixel in a spiral for points that rise above its surface.
#include "view.glsl"
uniform mat4 mg_proj;
uniform vec2 mg_nearFar, mg_renderScale;
uniform float p_radius, p_strength;
varying vec2 mg_uv;

const int SAMPLES = 12;
const float GOLDEN_ANGLE = 2.39996;

// Of the two neighbours, the one nearer in depth is more likely to be on the same surface.
vec3 tangent(vec3 point, vec2 offset) {
  vec3 ahead = pointAt(mg_uv + offset) - point, behind = point - pointAt(mg_uv - offset);
  bool useAhead = dot(behind, behind) == 0.0 || (dot(ahead, ahead) > 0.0 && abs(ahead.z) < abs(behind.z));
  return useAhead ? ahead : behind;
}

void main() {
  vec3 point = pointAt(mg_uv);
  // The sky is a dome at 0.6 of the far plane.
  float presence = 1.0 - smoothstep(0.2, 0.4, length(point) / mg_nearFar.y);
  gl_FragColor = vec4(1.0);
  if (presence == 0.0) return;

  vec2 pixel = mg_renderScale * mg_sceneResolution.zw;
  vec3 normal = normalize(cross(tangent(point, vec2(pixel.x, 0.0)), tangent(point, vec2(0.0, pixel.y))));
  vec2 reach = vec2(mg_proj[0][0], mg_proj[1][1]) * min(0.5 * p_radius / -point.z, 0.1);
  // Each pixel of a 4x4 block turns the spiral differently, and the blur then averages the block.
  vec2 cell = mod(floor(gl_FragCoord.xy), 4.0);
  float turn = (cell.x * 4.0 + cell.y + 0.5) / 16.0, shift = (cell.y * 4.0 + cell.x + 0.5) / 16.0;

  float hidden = 0.0;
  for (int index = 0; index < SAMPLES; index++) {
    float angle = float(index) * GOLDEN_ANGLE + turn * 6.28318;
    vec2 offset = vec2(cos(angle), sin(angle)) * (float(index) + shift) / float(SAMPLES);
    vec3 toSample = pointAt(mg_uv + offset * reach) - point;
    float span = length(toSample);
    float rise = (dot(toSample, normal) + 0.0005 * point.z) / (span + 0.01);
    hidden += max(rise - 0.1, 0.0) * max(1.0 - span * span / (p_radius * p_radius), 0.0);
  }
  gl_FragColor = vec4(exp(-5.0 * p_strength * presence * hidden / float(SAMPLES)));
}
