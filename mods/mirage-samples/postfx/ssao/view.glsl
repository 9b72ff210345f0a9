uniform sampler2D mg_depth;
uniform mat4 mg_invProj;
uniform vec4 mg_sceneResolution;

// The camera-space point that a pixel shows. A half-size pixel's centre lies between four of the scene's, so this
// picks one of them and keeps to its centre.
vec3 pointAt(vec2 uv) {
  vec2 centre = (floor(clamp(uv, 0.0, 0.99999) * mg_sceneResolution.xy - 0.25) + 0.5) * mg_sceneResolution.zw;
  centre = max(centre, 0.5 * mg_sceneResolution.zw);
  vec4 point = mg_invProj * vec4(vec3(centre, texture2D(mg_depth, centre).r) * 2.0 - 1.0, 1.0);
  return point.xyz / point.w;
}

// 1 for a pixel on the same surface, and next to 0 for one well before or behind it.
float likeness(float depth, vec2 uv) {
  float gap = (pointAt(uv).z - depth) / (0.02 * depth);
  return 1.0 / (1.0 + gap * gap * gap * gap);
}
