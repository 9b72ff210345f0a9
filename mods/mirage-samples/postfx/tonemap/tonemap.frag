uniform sampler2D mg_scene, t_lut;
uniform float p_exposure, p_filmic, p_contrast, p_saturation, p_grade;
varying vec2 mg_uv;

// Narkowicz's fit (2016) of the ACES curve.
vec3 aces(vec3 light) {
  return light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14);
}

// The game's picture ends at white, so the curve is scaled to keep white where it is, and middle grey nearly so.
vec3 film(vec3 light) {
  return aces(0.55 * light) / aces(vec3(0.55));
}

vec3 graded(vec3 colour) {
  vec3 cell = 15.0 * colour;
  float tile = min(floor(cell.b), 14.0);
  vec2 uv = (vec2(16.0 * tile + cell.r, cell.g) + 0.5) / vec2(256.0, 16.0);
  return mix(texture2D(t_lut, uv).rgb, texture2D(t_lut, uv + vec2(1.0 / 16.0, 0.0)).rgb, cell.b - tile);
}

void main() {
  vec4 scene = texture2D(mg_scene, mg_uv);
  vec3 light = pow(scene.rgb, vec3(2.2)) * exp2(p_exposure);
  vec3 colour = pow(mix(light, film(light), p_filmic), vec3(1.0 / 2.2));
  colour = (colour - 0.5) * p_contrast + 0.5;
  colour = clamp(mix(vec3(dot(colour, vec3(0.2126, 0.7152, 0.0722))), colour, p_saturation), 0.0, 1.0);
  gl_FragColor = vec4(mix(colour, graded(colour), p_grade), scene.a);
}
