// One pixel about the whole picture: the colour of the horizon, and in alpha how much of the sun shows.
#include "../shared/colour.glsl"
#include "sun.glsl"

uniform sampler2D mg_scene;

const int SIDE = 16;

void main() {
  vec4 horizon = vec4(0.0);
  vec3 everything = vec3(0.0);
  float sun = 0.0;
  for (int index = 0; index < SIDE * SIDE; index++) {
    // No two samples share a row, so that the mean moves smoothly as the horizon does.
    vec2 uv = vec2(fract(0.618034 * float(index)), (float(index) + 0.5) / float(SIDE * SIDE));
    vec3 point = pointAt(uv), colour = texture2D(mg_scene, uv).rgb;
    float height = toWorldAxes(normalize(point)).y;
    horizon += vec4(colour, 1.0) * skyness(point) / (1.0 + 300.0 * height * height);
    everything += colour / float(SIDE * SIDE);

    vec2 nearSun = onScreen(sunInEyeSpace()) + 0.04 * (uv - 0.5);
    sun += skyness(pointAt(nearSun)) * float(nearSun == clamp(nearSun, 0.0, 1.0)) / float(SIDE * SIDE);
  }
  // With no sky in sight, the haze is a pale form of the scene's own colour.
  horizon += 2.0 * vec4(mix(everything, vec3(peakOf(everything)), 0.6) * 1.1, 1.0);
  gl_FragColor = vec4(horizon.rgb / horizon.a, sun * sunAhead());
}
