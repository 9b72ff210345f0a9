// Lit triangles in the real game's units, drawn from a vertex buffer or from client arrays.
#pragma once
#include "draw/paint.h"

typedef struct {
  Vec3 position, normal;
  u8 colour[4];
} MeshVertex;

typedef struct {
  MeshVertex *vertices;
  int count;
  GLuint buffer;
  u32 context_serial;
} Mesh;

// Needs no more than 65,536 vertices.
#define MESH(capacity) {.vertices = (MeshVertex[capacity]){}}

void mesh_add(Mesh *mesh, Vec3 position, Vec3 normal, Vec3 colour, float alpha);
void mesh_add_facet(Mesh *mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 colour);
// From now on it is drawn from a buffer.
void mesh_upload(Mesh *mesh);
void mesh_draw(Mesh *mesh);

static inline Vec3 triangle_centre(Vec3 a, Vec3 b, Vec3 c) { return vec3_scale(vec3_add(vec3_add(a, b), c), 1 / 3.0f); }
static inline Vec3 triangle_normal(Vec3 a, Vec3 b, Vec3 c) { return vec3_unit(vec3_cross(vec3_sub(b, a), vec3_sub(c, a))); }
