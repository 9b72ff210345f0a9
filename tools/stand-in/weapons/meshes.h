// The graphical resource manager, as far as meshes from bundles go. The stand-in's own models are not in it.
#pragma once
#include "app/base.h"
#include "app/vec3.h"
#include "content/xom.h"

// What a shape's shader says of its looks: the diffuse colour, and the first stage's picture, if any.
typedef struct {
  Vec3 colour;
  const XomObject *picture;
} Surface;

typedef struct {
  Vec3 position, normal;
  float u, v;
  const Surface *surface;  // Null for a shape with no shader.
} Corner;

// Three corners to a triangle, in the real game's units.
typedef struct {
  Corner *corners;
  int count;
} Triangles;

void *mesh_manager(void);

// Null unless a bundle has given the mesh its graph.
const Triangles *mesh_named(const char *name);

// The name by which an air strike asks for its helicopter.
const char *vehicle_mesh_name(bool is_controlled);
