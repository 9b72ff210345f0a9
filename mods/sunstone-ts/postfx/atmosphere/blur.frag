// Halves the last pass, through a tent wide enough that a small glint does not flicker as it moves.
uniform sampler2D mg_prev;
uniform vec4 mg_resolution;
varying vec2 mg_uv;

void main() {
  vec4 sum = vec4(0.0);
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      sum += texture2D(mg_prev, mg_uv + vec2(x, y) * mg_resolution.zw) * (2.0 - abs(float(x))) * (2.0 - abs(float(y)));
    }
  }
  gl_FragColor = sum / 16.0;
}
