#include "lib/light.h"
#include "lib/shadows.h"

uniform sampler2D texture0;
// Red and green are slopes, and blue is height.
uniform sampler2D groundMap;
uniform vec3 globalDiffuse, globalAmbient, globalSpecular, globalFresnel;
uniform vec3 sunTint, shadeTint, skyTint, bounceTint;
uniform float newLight, reflectance, gloss, relief;

const vec3 GAME_RIM = vec3(0.2, 0.275, 0.175);

// The slope along the world's axes, and the height. The map is laid on from three sides, so that cliffs do not smear it.
vec4 groundAt(vec3 place, vec3 normal) {
  vec3 shares = pow(abs(normal) + 1e-3, vec3(6.0));
  shares /= shares.x + shares.y + shares.z;
  vec3 x = texture2D(groundMap, place.zy).rgb - 0.5;
  vec3 y = texture2D(groundMap, place.xz).rgb - 0.5;
  vec3 z = texture2D(groundMap, place.xy).rgb - 0.5;
  return shares.x * vec4(0.0, x.yxz) + shares.y * vec4(y.x, 0.0, y.yz) + shares.z * vec4(z.xy, 0.0, z.z);
}

// In eye space, with the brightness of the game's texture taken for height. A pixel's two neighbours are sampled afresh,
// since dFdx of a texture would come in blocks of four.
vec3 textureSlope(vec2 uv, float height) {
  vec3 alongX = -dFdx(gl_TexCoord[1].xyz), alongY = -dFdy(gl_TexCoord[1].xyz);
  float riseX = lumaOf(texture2D(texture0, uv + dFdx(uv)).rgb) - height;
  float riseY = lumaOf(texture2D(texture0, uv + dFdy(uv)).rgb) - height;
  return riseX * alongX / (dot(alongX, alongX) + 1e-6) + riseY * alongY / (dot(alongY, alongY) + 1e-6);
}

vec3 gameLight(Surface surface, vec3 texel, float lit) {
  vec3 light = globalDiffuse * saturate(dot(surface.normal, surface.toSun)) * lit + globalAmbient;
  return texel * light + 0.6 * globalSpecular * plainHighlight(surface, 20.0) * lit
    + GAME_RIM * globalFresnel * pow(grazing(surface), 1.5);
}

// `tint` is the vertices' colour.
vec4 shadeLand(vec3 tint) {
  Surface surface = surfaceHere();
  vec2 uv = gl_TexCoord[0].xy;
  vec3 texel = texture2D(texture0, uv).rgb, albedo = texel * tint;
  float lit = sunlight(surface.toSun, dot(surface.normal, surface.toSun));
  vec3 plain = gameLight(surface, texel, lit) * tint;

  float leafy = naturalGreens * greenness(albedo), edge = grazing(surface);
  albedo = withNaturalGreens(albedo);
  if (relief > 0.0) {
    vec3 place = toWorld(-gl_TexCoord[1].xyz), upright = toWorldAxes(surface.normal);
    vec4 coarse = groundAt(place / 210.0, upright), fine = groundAt(place / 37.0, upright);
    // Bumps that are smaller than a pixel would shimmer.
    float near = (1.0 - smoothstep(250.0, 900.0, length(gl_TexCoord[1].xyz) / mg_renderScale.y)) * (1.0 - pow(edge, 4.0));
    vec3 slope = mat3(mg_view) * (0.32 * coarse.xyz + 0.42 * fine.xyz) + 0.8 * near * textureSlope(uv, lumaOf(texel));
    slope -= surface.normal * dot(slope, surface.normal);
    surface.normal = normalize(surface.normal - relief * slope / (1.0 + length(slope)));
    // Hollows are darker, and high grass is drier.
    albedo *= 1.0 + relief * ((0.14 + 0.2 * leafy) * (coarse.w + fine.w) + leafy * coarse.w * vec3(0.3, 0.05, -0.1));
  }

  // Light goes through grass, and so reaches further round a hill.
  float wrap = 0.25 * leafy, facing = saturate((dot(surface.normal, surface.toSun) + wrap) / (1.0 + wrap));
  vec3 sun = globalDiffuse * sunTint * (1.0 + 0.24 * drama) * lit;
  vec3 ambient = mix(globalAmbient, vec3(lumaOf(globalAmbient)), 0.2) * shadeTint * (1.06 - 0.14 * drama);
  ambient *= mix(bounceTint, skyTint, skyward(surface.normal));
  vec3 colour = albedo * (ambient + sun * facing);

  float backlit = saturate(-dot(surface.toEye, surface.toSun));
  vec3 sheen = sun * sun * highlight(surface, reflectance * (1.0 - 0.6 * leafy), gloss);
  vec3 rim = (globalFresnel * ambient * 0.12 + sun * sun * 0.05 * backlit) * pow(edge, 3.0);
  colour = rollOff(addLinear(colour, sheen * lumaOf(tint) + rim * albedo), 1.3);
  return vec4(mix(plain, colour, isLeftOfSplit() ? 0.0 : newLight), gl_Color.a);
}
