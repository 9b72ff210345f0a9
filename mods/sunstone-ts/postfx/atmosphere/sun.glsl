#include "../shared/view.glsl"

uniform vec3 p_toSun;

vec3 sunInEyeSpace() { return mat3(mg_view) * p_toSun; }

// 1 while the sun is on the screen or near it.
float sunAhead() { return smoothstep(0.3, 0.75, -sunInEyeSpace().z); }
