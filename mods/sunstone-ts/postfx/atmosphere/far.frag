// The distant scenery out of focus, with alpha for how much of it there is. Nothing near bleeds into it.
#include "../shared/view.glsl"

uniform sampler2D mg_scene;
uniform vec4 mg_resolution;

void main() {
  vec4 sum = vec4(0.0);
  for (int index = 0; index < 4; index++) {
    float turn = 0.4636 + 1.5708 * float(index);
    vec2 uv = mg_uv + 0.8 * vec2(cos(turn), sin(turn)) * mg_resolution.zw;
    sum += 0.25 * vec4(texture2D(mg_scene, uv).rgb, 1.0) * smoothstep(700.0, 1200.0, depthAt(uv));
  }
  gl_FragColor = sum;
}
