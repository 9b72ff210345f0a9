// Darkens the scene. Of the four nearest half-size pixels, those on the same surface count most.
#include "view.glsl"
uniform sampler2D mg_scene, mg_prev;
uniform bool p_show;
varying vec2 mg_uv;

void main() {
  vec2 size = floor(0.5 * mg_sceneResolution.xy + 0.5);
  vec2 place = mg_uv * size - 0.5;
  float depth = pointAt(mg_uv).z;
  vec2 sum = vec2(1e-4);
  for (int corner = 0; corner < 4; corner++) {
    vec2 cell = floor(place) + vec2(corner - 2 * (corner / 2), corner / 2);
    vec2 nearness = 1.0 - abs(cell - place), uv = (cell + 0.5) / size;
    sum += vec2(texture2D(mg_prev, uv).r, 1.0) * nearness.x * nearness.y * likeness(depth, uv);
  }
  vec4 scene = texture2D(mg_scene, mg_uv);
  gl_FragColor = vec4((p_show ? vec3(1.0) : scene.rgb) * sum.x / sum.y, scene.a);
}
