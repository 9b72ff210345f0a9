#include "draw/mesh.h"

static u8 channel(float value) { return 255 * clamp(value, 0, 1); }

void mesh_add(Mesh *mesh, Vec3 position, Vec3 normal, Vec3 colour, float alpha) {
  colour = in_daylight(colour);
  mesh->vertices[mesh->count++] = (MeshVertex){
      to_game_units(position), normal, {channel(colour.x), channel(colour.y), channel(colour.z), channel(alpha)}};
}

void mesh_add_facet(Mesh *mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 colour) {
  const Vec3 corners[] = {a, b, c};
  for (int i = 0; i < 3; i++) mesh_add(mesh, corners[i], triangle_normal(a, b, c), colour, 1);
}

void mesh_upload(Mesh *mesh) {
  if (!mesh->buffer || mesh->context_serial != context_serial) glGenBuffers(1, &mesh->buffer);
  mesh->context_serial = context_serial;
  glBindBuffer(GL_ARRAY_BUFFER, mesh->buffer);
  glBufferData(GL_ARRAY_BUFFER, mesh->count * sizeof *mesh->vertices, mesh->vertices, GL_STATIC_DRAW);
}

// The three client arrays are enabled once, at start-up.
void mesh_draw(Mesh *mesh) {
  if (mesh->buffer && mesh->context_serial != context_serial) mesh_upload(mesh);
  static u16 indices[1 << 16];
  if (!indices[1])
    for (int i = 0; i < COUNT(indices); i++) indices[i] = i;
  uintptr_t first = mesh->buffer ? 0 : (uintptr_t)mesh->vertices;
  glBindBuffer(GL_ARRAY_BUFFER, mesh->buffer);
  glVertexPointer(3, GL_FLOAT, sizeof(MeshVertex), (void *)first);
  glNormalPointer(GL_FLOAT, sizeof(MeshVertex), (void *)(first + offsetof(MeshVertex, normal)));
  glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), (void *)(first + offsetof(MeshVertex, colour)));
  glDrawElements(GL_TRIANGLES, mesh->count, GL_UNSIGNED_SHORT, indices);
}
