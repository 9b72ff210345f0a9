// The game lights its colours as they are stored, so everything here is in that space unless it says "linear".
uniform mat4 mg_view;
uniform vec2 mg_renderScale;
uniform float split;

float saturate(float value) { return clamp(value, 0.0, 1.0); }
float lumaOf(vec3 colour) { return dot(colour, vec3(0.299, 0.587, 0.114)); }
float peakOf(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }

vec3 toWorldAxes(vec3 inEyeSpace) { return inEyeSpace * mat3(mg_view); }
vec3 toWorld(vec3 inEyeSpace) { return toWorldAxes(inEyeSpace - mg_view[3].xyz); }

bool isLeftOfSplit() { return gl_FragCoord.x < split * mg_renderScale.x; }
