// Triangles of one colour each, which a software rasteriser fills fastest.
#pragma once
#include "draw/paint.h"

typedef struct {
  u8 colour[4];
  Vec3 position;
} MeshVertex;

// Gives the place for the next triangle.
static inline MeshVertex *mesh_add(MeshVertex *out, Vec3 a, Vec3 b, Vec3 c, Vec3 colour) {
  MeshVertex vertex = {{255 * clamp(colour.x, 0, 1), 255 * clamp(colour.y, 0, 1), 255 * clamp(colour.z, 0, 1), 255}, a};
  out[0] = out[1] = out[2] = vertex;
  out[1].position = b;
  out[2].position = c;
  return out + 3;
}

static inline Vec3 triangle_centre(Vec3 a, Vec3 b, Vec3 c) { return vec3_scale(vec3_add(vec3_add(a, b), c), 1 / 3.0f); }

// The two client arrays are enabled once, at start-up.
static inline void mesh_draw(const MeshVertex *first, const MeshVertex *end) {
  glColorPointer(4, GL_UNSIGNED_BYTE, sizeof *first, first->colour);
  glVertexPointer(3, GL_FLOAT, sizeof *first, &first->position);
  glDrawArrays(GL_TRIANGLES, 0, end - first);
}
