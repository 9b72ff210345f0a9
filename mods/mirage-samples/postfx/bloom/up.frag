// Doubles the wider glow, and mixes it with the narrower one that DETAIL names.
uniform sampler2D mg_prev, DETAIL;
uniform vec4 mg_resolution;
uniform vec2 mg_renderScale;
uniform float p_spread;
varying vec2 mg_uv;

vec3 glowAt(float x, float y) {
  // Supersampling makes the pixels smaller, so the taps go further to keep the glow's size on screen.
  return texture2D(mg_prev, mg_uv + vec2(x, y) * mg_renderScale * mg_resolution.zw).rgb;
}

void main() {
  vec3 sides = glowAt(-2.0, 0.0) + glowAt(2.0, 0.0) + glowAt(0.0, -2.0) + glowAt(0.0, 2.0);
  vec3 corners = glowAt(-1.0, -1.0) + glowAt(1.0, -1.0) + glowAt(-1.0, 1.0) + glowAt(1.0, 1.0);
  gl_FragColor = vec4(mix(texture2D(DETAIL, mg_uv).rgb, (sides + 2.0 * corners) / 12.0, p_spread), 1.0);
}
