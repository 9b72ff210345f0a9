// Red is how much of the sky a point sees, and green whether anything close by stands between it and the sun.
#include "../shared/colour.glsl"
#include "../shared/view.glsl"

uniform float p_radius, p_contact;
uniform vec3 p_toSun;

const int DIRECTIONS = 4;
const int STEPS = 4;
const int SUN_STEPS = 6;
const float CONTACT_REACH = 9.0;

// Each pixel of a 4x4 block gets another of 16 values, which the next pass averages.
float blockNoise() {
  vec2 cell = mod(floor(gl_FragCoord.xy), 4.0), low = mod(cell, 2.0), high = floor(cell / 2.0);
  return (4.0 * mod(2.0 * low.x + 3.0 * low.y, 4.0) + mod(2.0 * high.x + 3.0 * high.y, 4.0) + 0.5) / 16.0;
}

// Looks for the horizon in each direction: the sine of its height is the share of that side's sky that is hidden.
float openSky(vec3 point, vec3 normal, float noise) {
  vec2 reach = p_radius * unitOnScreen(max(-point.z, 4.0 * p_radius));
  float hidden = 0.0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    float turn = 6.2831853 * (float(direction) + noise) / float(DIRECTIONS), horizon = 0.0;
    for (int count = 0; count < STEPS; count++) {
      float along = (float(count) + 0.3 + 0.7 * fract(5.0 * noise + 0.25 * float(direction))) / float(STEPS);
      vec3 to = pointAt(mg_uv + reach * along * sqrt(along) * vec2(cos(turn), sin(turn))) - point;
      float span = length(to) + 1e-3;
      horizon = max(horizon, (dot(to, normal) / span - 0.15) * (1.0 - smoothstep(0.5, 1.3, span / p_radius)));
    }
    hidden += horizon;
  }
  return saturate(1.0 - 1.5 * hidden / float(DIRECTIONS));
}

float openSun(vec3 point, vec3 normal, float noise) {
  vec3 toSun = mat3(mg_view) * p_toSun, start = point + normal * (0.3 - 0.002 * point.z);
  float blocked = 0.0;
  for (int count = 0; count < SUN_STEPS; count++) {
    float along = (float(count) + noise) / float(SUN_STEPS);
    vec3 probe = start + toSun * CONTACT_REACH * along;
    // What lies far in front of the probe is not above it.
    float behind = -probe.z - depthAt(onScreen(probe));
    blocked = max(blocked, smoothstep(0.1, 0.8, behind) * (1.0 - smoothstep(3.0, 7.0, behind)) * (1.0 - along * along));
  }
  return 1.0 - blocked * smoothstep(0.05, 0.35, dot(normal, toSun)) * (1.0 - smoothstep(400.0, 900.0, -point.z));
}

void main() {
  gl_FragColor = vec4(1.0);
  vec3 point = pointAt(mg_uv);
  float near = 1.0 - smoothstep(1500.0, 3000.0, length(point));
  if (!hasCamera() || near <= 0.0) return;
  vec3 normal = normalAt(mg_uv, point);
  float noise = blockNoise();
  gl_FragColor.r = mix(1.0, openSky(point, normal, noise), near);
  if (p_contact > 0.0) gl_FragColor.g = openSun(point, normal, noise);
}
