// Redraws what is still a worm's skin or hair, and leaves everything else as it was painted.
#include "worms.glsl"
#include "paints.glsl"
#include "noise.glsl"
#include "flesh.glsl"
#include "hair.glsl"

uniform sampler2D mg_scene;
uniform float p_opacity, p_hair, p_hairHats;

const int RING_PAIRS = 4;

vec3 colourAt(vec2 offset) { return texture2D(mg_scene, mg_uv + offset).rgb; }

// What lies on a ring round the pixel.
struct Ring {
  vec3 mean;
  // The mean colour of the skin and of the moustache on it, with their shares in w.
  vec4 skin, moustache;
  // The colour least like skin, the share that is a mouth's dark opening, and how far the ring is from a gradient.
  vec3 other;
  float opening, busyness;
};

Ring ringAround(Spot spot, vec3 here, float units) {
  Ring ring = Ring(vec3(0.0), vec4(0.0), vec4(0.0), here, 0.0, 0.0);
  vec2 radius = max(units * unitOnScreen(spot.depth), 1.3 * mg_sceneResolution.zw);
  float furthest = 0.0, earlier = 0.0, share = 0.5 / float(RING_PAIRS), mouthZone = inMouthZone(spot);
  for (int index = 0; index < 2 * RING_PAIRS; index++) {
    // Each second tap is opposite the one before.
    float turn = 3.14159 * (float(index / 2) / float(RING_PAIRS) + float(index));
    vec3 colour = colourAt(radius * vec2(cos(turn), sin(turn)));
    float moustache = moustacheness(colour) * mouthZone, skin = skinness(colour) * (1.0 - moustache);
    float unlike = distance(colour, GAME_PEACH) * (1.0 - skin), luma = lumaOf(colour);
    ring.mean += share * colour;
    ring.skin += share * skin * vec4(colour, 1.0);
    ring.moustache += share * moustache * vec4(colour, 1.0);
    ring.opening += share * (1.0 - skin - moustache) * step(luma, 0.4 * lumaOf(here));
    if (unlike > furthest) ring.other = colour;
    furthest = max(furthest, unlike);
    if (index / 2 * 2 != index) ring.busyness += 2.0 * share * abs(luma + earlier - 2.0 * lumaOf(here));
    earlier = luma;
  }
  ring.skin.rgb /= max(ring.skin.w, 1e-4);
  ring.moustache.rgb /= max(ring.moustache.w, 1e-4);
  ring.busyness /= lumaOf(ring.mean) + 0.05;
  return ring;
}

// A pixel on the rim of blood, acid or an eye is partly skin. Left alone, such pixels would draw a peach outline.
float skinInBlend(vec3 here, Ring ring) {
  vec3 span = ring.skin.rgb - ring.other;
  float share = saturate(dot(here - ring.other, span) / max(dot(span, span), 0.01));
  return share * smoothstep(0.0, 0.1, ring.skin.w) * (1.0 - smoothstep(0.04, 0.1, distance(here, ring.other + share * span)));
}

// A brown wig has the skin's hue, but is much darker than the same worm's chest.
float darkestOnHead(Spot spot, vec3 point) {
  vec3 chest = texture2D(mg_scene, onScreen(point + spot.axes * (vec3(0.0, 5.0, 0.0) - spot.at))).rgb;
  float aboveEyes = smoothstep(0.0, 2.0, spot.at.y - p_eyeLine) * (1.0 - spot.flight);
  return max(darkestSkin, aboveEyes * min(0.8 * chest.r, 0.5));
}

// Bright skin pales, where clipping its red would turn it yellow.
vec3 display(vec3 light) {
  vec3 colour = toDisplay(light);
  float peak = peakOf(colour), eased = peak < 0.85 ? peak : 1.0 - 0.15 * exp((0.85 - peak) / 0.15);
  return mix(colour * eased / max(peak, 1e-4), vec3(eased), 1.0 - eased / max(peak, 1e-4));
}

void main() {
  gl_FragColor = texture2D(mg_scene, mg_uv);
  vec3 here = gl_FragColor.rgb, point = pointAt(mg_uv);
  if (!hasCamera() || !isNearWorm(toWorld(point))) return;
  Spot spot = spotAt(point);
  float body = onBody(spot, point), mouthZone = inMouthZone(spot);
  if (body + mouthZone + p_hairHats <= 0.0) return;

  darkestSkin = darkestOnHead(spot, point);
  Ring ring = ringAround(spot, here, spot.at.y > p_eyeLine + 4.0 && p_hairHats > 0.0 ? 0.7 : 0.35);
  // Shade can push a pixel of a moustache out of its colours, or a crease into them, so its neighbours have a say.
  float vouched = smoothstep(0.7, 0.9, ring.moustache.w) * within(greenShare(here), 0.45, 0.9, 0.05);
  float moustache = mouthZone * max(moustacheness(here) * smoothstep(0.1, 0.3, ring.moustache.w), vouched);
  float wig = p_hairHats * isWig(spot, ring.mean, ring.busyness) * (1.0 - skinness(here));
  float skin = body * skinness(here) * (1.0 - moustache);
  vec3 colour = here, bare = here, hairPaint = here;
  float cover = moustache * p_hair, strand = 0.0;
  vec2 comb = moustacheComb(spot);

  // The edge is cut strand by strand: skin shows between the roots, and some tips run on over it.
  if (p_hair * mouthZone > 0.0) {
    strand = strandsAt(spot, comb);
    vec2 rootward = -(spot.axes * moustacheGrowth(spot)).xy * unitOnScreen(spot.depth);
    float reach = (0.35 + 0.9 * strand) * resolved(spot, 1.0);
    vec3 above = colourAt(rootward * reach);
    float hairAbove = moustacheness(above) * moustacheness(colourAt(rootward * (reach + 0.4)));
    float skinAbove = skinness(above) * (1.0 - moustacheness(above));
    if (moustache < 0.5) {
      hairPaint = above;
      cover = max(cover, 0.85 * skin * hairAbove * smoothstep(-0.1, 0.2, strand));
    } else if (skinAbove > 0.5 && strand < 0.0) {
      colour = bare = above;
      skin = 1.0;
      cover *= 1.0 - smoothstep(0.0, 0.15, -strand);
    }
  }

  if (spot.skin.r > 0.0) {
    float bruise = body * bruiseness(here) * step(0.37, onFace(spot, vec2(2.3, 0.5), vec2(5.4, 7.4)));
    float blend = body * (1.0 - skin) * (1.0 - moustache) * skinInBlend(here, ring);
    vec3 around = ring.skin.w > 0.05 ? ring.skin.rgb : bare;
    float lips = smoothstep(0.0, 0.3, ring.opening) * onFace(spot, vec2(0.0, -6.0), vec2(4.0, 2.5));
    // Under a bruise the light is unknown, so it is taken from the body's shape.
    vec3 unbruised = GAME_PEACH * (0.68 + 0.3 * saturate(dot(spot.normal, spot.toSun)));
    vec3 painted = mix(mix(around, bare, step(blend, skin)), unbruised, bruise);
    vec3 light = shadeSkin(spot, painted, mix(around, unbruised, bruise), lips);
    vec3 redrawn = display(light * bruiseFilter(bruise * saturate(0.95 - lumaOf(here) / lumaOf(unbruised))));
    colour = mix(colour + blend * (1.0 - bruise) * (redrawn - around), redrawn, saturate(skin + bruise));
  }
  if (cover > 0.0) colour = mix(colour, display(shadeMoustache(spot, hairPaint, comb, strand)), cover);
  if (wig > 0.0) colour = mix(colour, toDisplay(shadeWig(spot, here)), wig);
  gl_FragColor.rgb = mix(here, colour, p_opacity);
}
