// Smears the bright sky away from the sun, so that whatever stands in front of it casts rays.
#include "../shared/colour.glsl"
#include "sun.glsl"

uniform sampler2D mg_pass_bright;
uniform float p_shafts;

const int STEPS = 24;

void main() {
  gl_FragColor = vec4(0.0);
  if (p_shafts * sunAhead() <= 0.0) return;
  vec2 toSun = onScreen(sunInEyeSpace()) - mg_uv;
  toSun *= min(1.0, 0.6 / max(length(toSun), 1e-3));
  float sum = 0.0, start = pixelNoise(gl_FragCoord.xy);
  for (int count = 0; count < STEPS; count++) {
    float along = (float(count) + start) / float(STEPS);
    sum += texture2D(mg_pass_bright, mg_uv + along * toSun).a * 2.0 * (1.0 - along);
  }
  gl_FragColor = vec4(sunAhead() * sum / float(STEPS));
}
