// Follows each edge to its ends, guesses the smooth line that the steps stand for, and measures what that line cuts off.
// Red is how much of this pixel belongs to the one below, and green the reverse. Blue and alpha are the same leftwards.
uniform sampler2D mg_pass_edges;
uniform vec4 mg_resolution;
uniform float p_corners;
varying vec2 mg_uv;

const int STRAIGHT_REACH = 24;
const int DIAGONAL_REACH = 8;

// Both directions share the code: x runs along the edge, and y from the neighbour to this pixel.
vec2 along = vec2(1.0, 0.0);

// At a pixel: x is the edge that is being followed, and y the one that crosses it at the pixel's start.
vec2 edgesAt(vec2 at) {
  vec2 edges = texture2D(mg_pass_edges, mg_uv + (at.x * along + at.y * along.yx) * mg_resolution.zw).rg;
  return vec2(dot(edges, along.yx), dot(edges, along));
}

bool edgeAt(vec2 at) { return edgesAt(at).x > 0.5; }
bool crossingAt(vec2 at) { return edgesAt(at).y > 0.5; }

// Climbs a staircase of single steps. Gives their number, and how it ends: -1 flatter, 1 steeper, 0 neither.
vec2 climb(vec2 stride) {
  vec2 at = vec2(0.0), riser = vec2(max(stride.x, 0.0), min(stride.y, 0.0));
  for (int count = 0; count < DIAGONAL_REACH; count++) {
    if (!crossingAt(at + riser)) return vec2(count, edgeAt(at + vec2(stride.x, 0.0)) ? -1.0 : 0.0);
    if (!edgeAt(at + stride)) return vec2(count, crossingAt(at + riser + vec2(0.0, stride.y)) ? 1.0 : 0.0);
    at += stride;
  }
  return vec2(DIAGONAL_REACH, 0.0);
}

// A line near 45 degrees drifts by a whole pixel between two irregular steps. `slope` is 1 or -1.
vec2 diagonalAreas(float slope) {
  vec2 back = climb(-vec2(1.0, slope)), ahead = climb(vec2(1.0, slope));
  if (back.x + ahead.x < 2.0) return vec2(0.0);
  float drift = 0.5 + 0.5 * mix(-back.y, ahead.y, (back.x + 0.5) / (back.x + ahead.x + 1.0));
  vec2 sides = slope > 0.0 ? vec2(drift, 1.0 - drift) : vec2(1.0 - drift, drift);
  return 0.5 * sides * sides;
}

// Walks a straight edge. Gives how many pixels it goes on, and whether it then turns to this side and to the other.
vec3 walk(float direction) {
  for (int count = 0; count < STRAIGHT_REACH; count++) {
    float at = direction * float(count), border = at + max(direction, 0.0);
    vec2 turns = vec2(edgesAt(vec2(border, 0.0)).y, edgesAt(vec2(border, -1.0)).y);
    if (turns.x + turns.y > 0.5 || !edgeAt(vec2(at + direction, 0.0))) return vec3(count, turns);
  }
  return vec3(STRAIGHT_REACH, 0.0, 0.0);
}

// The line starts half a pixel off the edge at a turn, and meets it in the middle. This is the area under it, at
// `distance` pixels from that turn.
float ramp(float distance, float span) {
  float middle = 0.5 * span;
  vec2 left = middle - min(vec2(distance, distance + 1.0), middle);
  return 0.25 * (left.x * left.x - left.y * left.y) / middle;
}

// A turn that goes on for two pixels is a real corner, not a step.
vec2 cornerFactors(float border) {
  return 1.0 - (1.0 - p_corners) * vec2(edgesAt(vec2(border, 1.0)).y, edgesAt(vec2(border, -2.0)).y);
}

vec2 straightAreas() {
  vec3 back = walk(-1.0), ahead = walk(1.0);
  // A turn to both sides is read as the opposite of the turn at the other end.
  vec2 backTurn = back.y * back.z > 0.5 ? ahead.zy * (1.0 - ahead.yz) : back.yz;
  vec2 aheadTurn = ahead.y * ahead.z > 0.5 ? back.zy * (1.0 - back.yz) : ahead.yz;
  float span = back.x + ahead.x + 1.0;
  return backTurn * ramp(back.x, span) * cornerFactors(-back.x)
    + aheadTurn * ramp(ahead.x, span) * cornerFactors(ahead.x + 1.0);
}

vec2 areas(vec2 direction) {
  along = direction;
  vec2 diagonal = max(diagonalAreas(1.0), diagonalAreas(-1.0));
  return diagonal.x + diagonal.y > 0.0 ? diagonal : straightAreas();
}

void main() {
  vec2 edges = texture2D(mg_pass_edges, mg_uv).rg;
  gl_FragColor = vec4(0.0);
  if (edges.g > 0.5) gl_FragColor.rg = areas(vec2(1.0, 0.0));
  if (edges.r > 0.5) gl_FragColor.ba = areas(vec2(0.0, 1.0));
}
