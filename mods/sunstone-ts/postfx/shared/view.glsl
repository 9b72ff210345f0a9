// Distances are in the game's units: a worm is about 30 tall.
uniform sampler2D mg_depth;
uniform mat4 mg_proj, mg_view;
uniform vec2 mg_nearFar;
uniform vec4 mg_sceneResolution;
varying vec2 mg_uv;

bool hasCamera() { return mg_nearFar.x > 0.0; }

// Along the camera's axis.
float depthAt(vec2 uv) {
  return mg_nearFar.x * mg_nearFar.y / (mg_nearFar.y - texture2D(mg_depth, uv).r * (mg_nearFar.y - mg_nearFar.x));
}

// In eye space, one unit deep.
vec3 rayThrough(vec2 uv) { return vec3((2.0 * uv - 1.0) / vec2(mg_proj[0].x, mg_proj[1].y), -1.0); }

// In eye space. It takes the middle of a pixel of the scene, which is where the depth was measured.
vec3 pointAt(vec2 uv) {
  vec2 middle = (floor(uv * mg_sceneResolution.xy + 0.01) + 0.5) * mg_sceneResolution.zw;
  return rayThrough(middle) * depthAt(middle);
}

vec2 onScreen(vec3 point) { return 0.5 + 0.5 * vec2(mg_proj[0].x, mg_proj[1].y) * point.xy / max(-point.z, 1e-3); }

// How much of the screen one unit covers at that depth.
vec2 unitOnScreen(float depth) { return 0.5 * vec2(mg_proj[0].x, mg_proj[1].y) / depth; }

vec3 toWorldAxes(vec3 inEyeSpace) { return inEyeSpace * mat3(mg_view); }
vec3 toWorld(vec3 inEyeSpace) { return toWorldAxes(inEyeSpace - mg_view[3].xyz); }

// The sky is a dome at about 0.6 of the far plane, and the sea ends before 0.5.
float skyness(vec3 point) { return step(0.52 * mg_nearFar.y, length(point)); }

// In eye space. Of two neighbours it trusts the one nearer in depth, since the other may lie beyond an outline.
vec3 normalAt(vec2 uv, vec3 point) {
  vec2 x = vec2(mg_sceneResolution.z, 0.0), y = vec2(0.0, mg_sceneResolution.w);
  vec3 right = pointAt(uv + x) - point, left = point - pointAt(uv - x);
  vec3 above = pointAt(uv + y) - point, below = point - pointAt(uv - y);
  vec3 normal = cross(abs(right.z) < abs(left.z) ? right : left, abs(above.z) < abs(below.z) ? above : below);
  return normal / max(length(normal), 1e-12);
}
