// The linear light that blooms, and in alpha the sky round the sun, where shafts start.
#include "../shared/colour.glsl"
#include "sun.glsl"

uniform sampler2D mg_scene;
uniform vec4 mg_resolution;

void main() {
  vec4 sum = vec4(0.0);
  for (int index = 0; index < 4; index++) {
    vec2 uv = mg_uv + 0.5 * (vec2(index / 2, index - index / 2 * 2) - 0.5) * mg_resolution.zw;
    vec3 light = toLinear(texture2D(mg_scene, uv).rgb), point = pointAt(uv);
    float sky = skyness(point), nearSun = pow(max(dot(normalize(point), sunInEyeSpace()), 1e-3), 6.0);
    float solid = 1.0 - smoothstep(0.1, 0.3, length(point) / mg_nearFar.y);
    sum += 0.25 * vec4(light * smoothstep(0.45, 1.0, lumaOf(light)) * solid, sky * nearSun);
  }
  gl_FragColor = sum;
}
