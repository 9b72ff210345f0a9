// The graphical resource manager, as far as meshes from bundles go. The stand-in's own models are not in it.
#pragma once
#include "app/base.h"
#include "app/vec3.h"

// Three corners to a triangle, in the real game's units.
typedef struct {
  Vec3 *corners;
  int count;
} Triangles;

void *mesh_manager(void);

// Null unless a bundle has given the mesh its graph.
const Triangles *mesh_named(const char *name);

// The name by which an air strike asks for its helicopter.
const char *vehicle_mesh_name(bool is_controlled);
