// Red marks an edge with the pixel to the left, and green one with the pixel below.
uniform sampler2D mg_scene;
uniform vec4 mg_resolution;
uniform float p_threshold;
varying vec2 mg_uv;

vec3 colourAt(float x, float y) {
  return texture2D(mg_scene, mg_uv + vec2(x, y) * mg_resolution.zw).rgb;
}

float contrast(vec3 a, vec3 b) {
  vec3 gap = abs(a - b);
  return max(gap.r, max(gap.g, gap.b));
}

void main() {
  vec3 here = colourAt(0.0, 0.0), left = colourAt(-1.0, 0.0), below = colourAt(0.0, -1.0);
  vec2 own = vec2(contrast(here, left), contrast(here, below));
  vec2 edges = step(p_threshold, own);
  if (edges.x + edges.y == 0.0) discard;

  // The eye misses an edge beside one that is twice as strong, and keeping it would break the stronger line.
  vec2 ahead = vec2(contrast(here, colourAt(1.0, 0.0)), contrast(here, colourAt(0.0, 1.0)));
  vec2 behind = vec2(contrast(left, colourAt(-2.0, 0.0)), contrast(below, colourAt(0.0, -2.0)));
  vec2 strongest = max(own, max(ahead, behind));
  gl_FragColor = vec4(edges * step(max(strongest.x, strongest.y), 2.0 * own), 0.0, 0.0);
}
