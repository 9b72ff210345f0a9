// Halves the picture with five taps. With EXTRACT it keeps only what is bright, as linear light.
uniform sampler2D mg_prev;
uniform vec4 mg_resolution;
uniform float p_threshold;
varying vec2 mg_uv;

vec3 lightAt(float x, float y) {
  vec3 colour = texture2D(mg_prev, mg_uv + vec2(x, y) * mg_resolution.zw).rgb;
#ifdef EXTRACT
  float brightness = mix(dot(colour, vec3(0.2126, 0.7152, 0.0722)), max(colour.r, max(colour.g, colour.b)), 0.4);
  return colour * colour * smoothstep(p_threshold - 0.1, p_threshold + 0.2, brightness);
#else
  return colour;
#endif
}

void main() {
  vec3 corners = lightAt(-0.5, -0.5) + lightAt(0.5, -0.5) + lightAt(-0.5, 0.5) + lightAt(0.5, 0.5);
  gl_FragColor = vec4(0.5 * lightAt(0.0, 0.0) + 0.125 * corners, 1.0);
}
