// Brings out a pixel's difference from its neighbours, but never past their range, so edges get no halo.
#include "../shared/colour.glsl"
#include "../shared/view.glsl"

uniform sampler2D mg_scene;
uniform vec2 mg_renderScale;
uniform float p_amount;

vec3 colourAt(float x, float y) {
  return texture2D(mg_scene, mg_uv + vec2(x, y) * mg_renderScale * mg_sceneResolution.zw).rgb;
}

void main() {
  vec4 here = texture2D(mg_scene, mg_uv);
  vec3 left = colourAt(-1.0, 0.0), right = colourAt(1.0, 0.0), below = colourAt(0.0, -1.0), above = colourAt(0.0, 1.0);
  vec3 least = min(here.rgb, min(min(left, right), min(below, above)));
  vec3 most = max(here.rgb, max(max(left, right), max(below, above)));

  // Faint steps are a magnified texture's, as is all detail right in front of the camera. Strong ones were just smoothed.
  float contrast = peakOf(most - least);
  float amount = p_amount * smoothstep(0.008, 0.03, contrast) * (1.0 - smoothstep(0.08, 0.25, contrast));
  if (hasCamera()) amount *= smoothstep(25.0, 110.0, depthAt(mg_uv));
  vec3 sharpened = here.rgb + 0.9 * amount * (here.rgb - 0.25 * (left + right + below + above));
  gl_FragColor = vec4(clamp(sharpened, least - 0.01, most + 0.01), here.a);
}
