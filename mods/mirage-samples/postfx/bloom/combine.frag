// Lays the glow over the scene like light on a screen, so that bright areas near white without clipping.
uniform sampler2D mg_scene, mg_prev;
uniform float p_intensity;
uniform vec3 p_tint;
varying vec2 mg_uv;

void main() {
  vec4 scene = texture2D(mg_scene, mg_uv);
  vec3 glow = 2.0 * p_intensity * p_tint * texture2D(mg_prev, mg_uv).rgb;
  gl_FragColor = vec4(sqrt(1.0 - (1.0 - scene.rgb * scene.rgb) * exp(-glow)), scene.a);
}
