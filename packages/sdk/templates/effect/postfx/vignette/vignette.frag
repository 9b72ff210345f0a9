uniform sampler2D mg_scene;
uniform float p_amount;
uniform float p_shock;
varying vec2 mg_uv;

void main() {
  vec4 scene = texture2D(mg_scene, mg_uv);
  float edge = smoothstep(0.25, 0.75, distance(mg_uv, vec2(0.5)));
  gl_FragColor = vec4(scene.rgb * max(1.0 - edge * (p_amount + p_shock), 0.0), scene.a);
}
