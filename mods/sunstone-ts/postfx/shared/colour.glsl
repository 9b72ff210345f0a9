float saturate(float value) { return clamp(value, 0.0, 1.0); }
float lumaOf(vec3 colour) { return dot(colour, vec3(0.299, 0.587, 0.114)); }
float peakOf(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }

// A gamma of 2 is near enough to a screen's, and far cheaper.
vec3 toLinear(vec3 colour) { return colour * colour; }
vec3 toDisplay(vec3 light) { return sqrt(max(light, 0.0)); }

// From 0 to 1, evenly spread over any few pixels, and the same in every frame.
float pixelNoise(vec2 pixel) { return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))); }

// Hides the steps of 8 bits in a gradient.
vec3 dithered(vec3 colour) { return colour + (pixelNoise(gl_FragCoord.xy) - 0.5) / 255.0; }

float hash(vec3 cell) {
  vec3 mixed = fract(cell * vec3(0.1379, 0.1713, 0.1187) + 0.31);
  mixed += dot(mixed, mixed.yzx + 27.17);
  return fract((mixed.x + mixed.z) * mixed.y);
}
