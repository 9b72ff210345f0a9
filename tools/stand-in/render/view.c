// The renderer's camera, in the real game's units.
#include "render/render.h"

#define FIELD_OF_VIEW 48.0f

extern void *const XCamera_vtable[];

XCamera main_camera = {.methods = XCamera_vtable, .near_plane = GAME_UNITS, .far_plane = 15200, .up = {0, 1, 0}};

void matrix_look(float view[16], Vec3 eye, Vec3 target, Vec3 up) {
  Vec3 back = vec3_unit(vec3_sub(eye, target)), right = vec3_unit(vec3_cross(up, back));
  const Vec3 axes[] = {right, vec3_cross(back, right), back};
  memset(view, 0, 16 * sizeof *view);
  for (int i = 0; i < 3; i++) {
    view[i] = axes[i].x, view[4 + i] = axes[i].y, view[8 + i] = axes[i].z;
    view[12 + i] = -vec3_dot(axes[i], eye);
  }
  view[15] = 1;
}

Vec3 matrix_turn(const float matrix[16], Vec3 direction) {
  const Vec3 *x = (const Vec3 *)matrix, *y = (const Vec3 *)(matrix + 4), *z = (const Vec3 *)(matrix + 8);
  return vec3_add(vec3_add(vec3_scale(*x, direction.x), vec3_scale(*y, direction.y)), vec3_scale(*z, direction.z));
}

SITE_BODY const float *__stdcall camera_view_body(XCamera *self) {
  if (self->view_stale) matrix_look(self->view, self->eye, self->target, self->up);
  self->view_stale = false;
  return self->view;
}

SITE_BODY const float *__stdcall camera_inverse_view_body(XCamera *self) {
  const float *view = engine_camera_view(self);
  if (!self->inverse_stale) return self->inverse_view;
  self->inverse_stale = false;
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++) self->inverse_view[4 * i + j] = view[4 * j + i];
  memcpy(self->inverse_view + 12, &self->eye, sizeof self->eye);
  self->inverse_view[15] = 1;
  return self->inverse_view;
}

void view_aim(Vec3 eye, Vec3 target) {
  XCamera *self = &main_camera;
  self->eye = eye;
  self->target = target;
  self->view_stale = self->inverse_stale = true;
  self->bottom = -(self->top = tanf(FIELD_OF_VIEW * PI / 360));
  self->left = -(self->right = self->top * post_process->viewport[2] / post_process->viewport[3]);
  float *projection = self->projection, depth = self->near_plane - self->far_plane;
  projection[0] = 1 / self->right;
  projection[5] = 1 / self->top;
  projection[10] = (self->far_plane + self->near_plane) / depth;
  projection[11] = -1;
  projection[14] = 2 * self->far_plane * self->near_plane / depth;
}
