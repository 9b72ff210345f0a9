// Worms, props and weapons. Gore mods find a worm's skin by its hue and saturation, so this light is never tinted: it
// only changes how bright the game's own colours are.
#include "lib/light.h"

uniform vec3 lightDiffuseCol, lightAmbientCol, lightSpecularCol;
// The specular, emissive and rim colours; then the rim's power and the gloss.
uniform mat4 materialMatrix;
uniform float rim;

vec4 shadeModel(vec4 albedo) {
  Surface surface = surfaceHere();
  vec3 specular = materialMatrix[0].rgb * lightSpecularCol, emissive = materialMatrix[1].rgb;
  float gloss = max(materialMatrix[3].y, 1.0), edge = grazing(surface), facing = dot(surface.normal, surface.toSun);
  vec3 gameRim = materialMatrix[2].rgb * pow(max(edge, 1e-4), materialMatrix[3].x);
  if (isLeftOfSplit()) {
    vec3 light = lightDiffuseCol * saturate(facing) + lightAmbientCol + emissive;
    return vec4(albedo.rgb * light + specular * plainHighlight(surface, gloss) + gameRim, albedo.a);
  }

  float backlit = saturate(0.3 - dot(surface.toEye, surface.toSun)) * saturate(facing + 0.6);
  float sky = skyward(surface.normal);
  vec3 sun = lightDiffuseCol * (1.0 + 0.22 * drama) * saturate((facing + 0.1) / 1.1);
  vec3 ambient = lightAmbientCol * mix(1.0 - 0.38 * drama, 1.08, sky);
  vec3 outline = rim * pow(edge, 2.5) * (0.45 * sky * lightAmbientCol + 1.1 * backlit * lightDiffuseCol);
  vec3 colour = withNaturalGreens(albedo.rgb) * (ambient + sun + outline + emissive) + 0.5 * gameRim;
  vec3 sheen = specular * highlight(surface, 0.1, 2.0 * gloss);
  return vec4(rollOff(addLinear(colour, sheen), 0.3), albedo.a);
}
