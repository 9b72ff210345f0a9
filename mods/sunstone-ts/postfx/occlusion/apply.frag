#include "../shared/colour.glsl"
#include "gather.glsl"

uniform sampler2D mg_scene;
uniform vec2 mg_renderScale;
uniform float p_strength, p_contact;

void main() {
  gl_FragColor = texture2D(mg_scene, mg_uv);
  if (!hasCamera()) return;
  float depth = depthAt(mg_uv);
  vec2 apart = 2.0 * mg_renderScale * mg_sceneResolution.zw;
  vec3 sum = gather(mg_uv, depth) + gather(mg_uv + vec2(apart.x, 0.0), depth) + gather(mg_uv + vec2(0.0, apart.y), depth)
    + gather(mg_uv + apart, depth);
  vec2 open = sum.xy / sum.z;

  // Light bounces about in a crease, so a bright channel loses less of it, and shade keeps the surface's colour.
  vec3 light = toLinear(gl_FragColor.rgb);
  vec3 kept = pow(vec3(max(open.x, 0.05)), p_strength * (1.5 - 0.8 * light));
  gl_FragColor.rgb = toDisplay(light * kept * mix(1.0, open.y, 0.45 * p_contact));
}
