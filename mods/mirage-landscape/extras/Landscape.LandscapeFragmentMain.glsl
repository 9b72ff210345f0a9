#version 120
// The land's pixel shader in GLSL, with a round shadow filter and light from the sky.
// Copy this file into the shaders folder while the game runs.

// The game's own parameters, by their Cg names. `view` is the vertex program's.
uniform sampler2D texture0;
uniform sampler2DShadow shadowMap;
uniform vec3 shadowSize, globalDiffuse, globalAmbient, globalSpecular, globalFresnel;
uniform mat4 view;

// The sliders of params.ini.
uniform float shadowSpread, sheenStrength, sheenSize, edgeWidth;
uniform vec3 edgeTint;

const int taps = 12;
const float goldenAngle = 2.39996;

float sunlight(vec3 place) {
  if (place.xy != clamp(place.xy, 0.0, 1.0)) return 1.0;
  // A spiral covers the disc evenly.
  float sum = 0.0;
  for (int tap = 0; tap < taps; tap++) {
    float angle = goldenAngle * float(tap), radius = shadowSpread * sqrt((float(tap) + 0.5) / float(taps));
    sum += shadow2D(shadowMap, place + vec3(radius * vec2(cos(angle), sin(angle)) / shadowSize.xy, 0.0)).r;
  }
  return sum / float(taps);
}

void main() {
  vec3 toEye = normalize(gl_TexCoord[1].xyz);
  vec3 normal = normalize(gl_TexCoord[2].xyz);
  vec3 toSun = -normalize(gl_TexCoord[3].xyz);
  float lit = sunlight(gl_TexCoord[4].xyz / gl_TexCoord[4].w);

  float skyward = 0.5 + 0.5 * dot(normal, view[1].xyz);
  vec3 ambient = globalAmbient * mix(vec3(0.7, 0.6, 0.5), vec3(0.85, 0.95, 1.15), skyward);
  vec3 light = ambient + globalDiffuse * lit * max(dot(normal, toSun), 0.0);
  float sheen = pow(max(dot(normal, normalize(toEye + toSun)), 0.0), 2.0 / max(sheenSize * sheenSize, 0.001));
  float edge = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 1.0 / max(edgeWidth, 0.01));

  vec3 colour = texture2D(texture0, gl_TexCoord[0].xy).rgb * light;
  colour += globalSpecular * vec3(1.0, 0.9, 0.7) * sheenStrength * sheen * lit + globalFresnel * edgeTint * edge;
  gl_FragColor = vec4(colour, 1.0) * gl_Color;
}
