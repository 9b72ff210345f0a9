#include "../shared/colour.glsl"

uniform sampler2D mg_scene, t_golden, t_dusk;
uniform float p_exposure, p_contrast, p_golden, p_dusk;
varying vec2 mg_uv;

// A table is 16 squares in a row, one for each step of blue. In each, red runs across and green down.
vec3 lookUp(sampler2D table, vec3 colour) {
  vec3 cell = 15.0 * clamp(colour, 0.0, 1.0);
  float square = min(floor(cell.b), 14.0);
  vec2 uv = (vec2(16.0 * square, 0.0) + cell.rg + 0.5) / vec2(256.0, 16.0);
  return mix(texture2D(table, uv).rgb, texture2D(table, uv + vec2(1.0 / 16.0, 0.0)).rgb, cell.b - square);
}

void main() {
  vec4 scene = texture2D(mg_scene, mg_uv);
  // The curve works on the brightest channel and scales the others with it, so no hue moves.
  float peak = max(peakOf(scene.rgb), 1e-4), gain = exp2(0.5 * p_exposure);
  float exposed = peak * gain / (1.0 + peak * (gain - 1.0));
  float curved = exposed + 0.32 * p_contrast * exposed * (1.0 - exposed) * (exposed - 0.3);
  vec3 colour = scene.rgb * curved / peak;

  // Dull colours gain a little, and vivid ones are left as they are.
  float saturation = 1.0 - min(colour.r, min(colour.g, colour.b)) / max(curved, 1e-4);
  colour = mix(vec3(lumaOf(colour)), colour, 1.0 + 0.14 * p_contrast * (1.0 - saturation));

  vec3 look = p_golden * (lookUp(t_golden, colour) - colour) + p_dusk * (lookUp(t_dusk, colour) - colour);
  gl_FragColor = vec4(dithered(colour + look), scene.a);
}
