// Subtracts the four neighbours, by no more than the pixel has room for before it would clip. So soft detail gains,
// and hard edges get no halo.
uniform sampler2D mg_scene;
uniform vec4 mg_resolution;
uniform vec2 mg_renderScale;
uniform float p_sharpness;
varying vec2 mg_uv;

vec3 colourAt(float x, float y) {
  return texture2D(mg_scene, mg_uv + vec2(x, y) * mg_renderScale * mg_resolution.zw).rgb;
}

void main() {
  vec4 here = texture2D(mg_scene, mg_uv);
  vec3 left = colourAt(-1.0, 0.0), right = colourAt(1.0, 0.0), below = colourAt(0.0, -1.0), above = colourAt(0.0, 1.0);
  vec3 darkest = min(here.rgb, min(min(left, right), min(below, above)));
  vec3 brightest = max(here.rgb, max(max(left, right), max(below, above)));
  vec3 room = sqrt(clamp(min(darkest, 1.0 - brightest) / max(brightest, 1e-4), 0.0, 1.0));
  vec3 weight = room / mix(8.0, 5.0, clamp(p_sharpness, 0.0, 1.0));
  gl_FragColor = vec4((here.rgb - weight * (left + right + below + above)) / (1.0 - 4.0 * weight), here.a);
}
