// Mixes each pixel with its neighbours on one axis. Sampling between two pixels does the mixing.
uniform sampler2D mg_scene, mg_pass_weights;
uniform vec4 mg_resolution;
varying vec2 mg_uv;

void main() {
  vec2 texel = mg_resolution.zw;
  vec4 own = texture2D(mg_pass_weights, mg_uv);
  vec2 across = vec2(own.b, texture2D(mg_pass_weights, mg_uv + vec2(texel.x, 0.0)).a);
  vec2 upward = vec2(own.r, texture2D(mg_pass_weights, mg_uv + vec2(0.0, texel.y)).g);
  bool sideways = max(across.x, across.y) > max(upward.x, upward.y);
  vec2 shares = sideways ? across : upward;
  vec2 axis = sideways ? vec2(texel.x, 0.0) : vec2(0.0, texel.y);
  vec4 before = texture2D(mg_scene, mg_uv - shares.x * axis), after = texture2D(mg_scene, mg_uv + shares.y * axis);
  gl_FragColor = mix(before, after, shares.y / max(shares.x + shares.y, 1e-5));
}
