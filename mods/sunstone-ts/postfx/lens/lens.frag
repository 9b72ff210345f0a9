#include "../shared/colour.glsl"

uniform sampler2D mg_scene;
uniform vec2 mg_renderScale;
uniform float mg_time, p_fringes, p_grain;
varying vec2 mg_uv;

void main() {
  vec2 outward = mg_uv - 0.5;
  float corner = 2.0 * dot(outward, outward);
  vec2 fringe = 0.0016 * p_fringes * corner * outward;
  vec4 scene = texture2D(mg_scene, mg_uv);
  vec3 colour = vec3(texture2D(mg_scene, mg_uv + fringe).r, scene.g, texture2D(mg_scene, mg_uv - fringe).b);
  colour *= 1.0 - 0.12 * p_fringes * corner * corner;

  // A grain is a pixel of the window, lasts a frame of film, and shows most in the middle tones.
  float grain = hash(vec3(floor(gl_FragCoord.xy / mg_renderScale), mod(floor(24.0 * mg_time), 512.0))) - 0.5;
  float luma = lumaOf(colour);
  gl_FragColor = vec4(dithered(colour * (1.0 + 0.06 * p_grain * grain * (1.0 - luma))), scene.a);
}
