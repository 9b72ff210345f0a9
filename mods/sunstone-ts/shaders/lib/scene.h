// The scene as it was just before the sea was drawn.
#include "lib/common.h"

uniform sampler2D mg_scene, mg_depth;
uniform mat4 mg_proj;
uniform vec2 mg_nearFar;

// Along the camera's axis.
float depthAt(vec2 uv) {
  float stored = textureLod(mg_depth, uv, 0.0).r;
  return mg_nearFar.x * mg_nearFar.y / (mg_nearFar.y - stored * (mg_nearFar.y - mg_nearFar.x));
}

vec3 colourAt(vec2 uv) { return textureLod(mg_scene, uv, 0.0).rgb; }

vec3 eyeSpaceAt(vec2 uv, float depth) { return depth * vec3((2.0 * uv - 1.0) / vec2(mg_proj[0].x, mg_proj[1].y), -1.0); }

vec2 onScreen(vec3 point) { return 0.5 + 0.5 * vec2(mg_proj[0].x, mg_proj[1].y) * point.xy / max(-point.z, 1e-3); }

// 1 well inside the screen, and 0 at its edge.
float insideScreen(vec2 uv) {
  vec2 margin = smoothstep(vec2(0.0), vec2(0.02, 0.1), min(uv, 1.0 - uv));
  return margin.x * margin.y;
}

// The sky is a dome at about 0.6 of the far plane, and the sea ends before 0.5.
bool isSky(vec2 uv) { return length(eyeSpaceAt(uv, depthAt(uv))) > 0.52 * mg_nearFar.y; }
