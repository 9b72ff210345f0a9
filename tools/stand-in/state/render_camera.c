// The camera of the last drawn frame, where the render manager keeps it.
#include "app/stages.h"
#include "control/control.h"
#include "draw/camera.h"

typedef struct {
  const void *vtable;
  u8 unknown[0x50];
  float inverse_view[16];
  u8 unknown2[0x88];
  bool orthographic;
  Vec3 eye, target, up;
  bool view_stale, inverse_view_stale;
} XCamera;
FIELD_AT(XCamera, inverse_view, 0x54);
FIELD_AT(XCamera, eye, 0x120);
FIELD_AT(XCamera, inverse_view_stale, 0x145);

typedef struct {
  u8 unknown[0x60];
  XCamera **camera;
} RenderManager;

extern const char XCamera_vtable[];
extern RenderManager *render_manager;

static XCamera shown = {.vtable = XCamera_vtable}, *shown_pointer = &shown;
static RenderManager manager = {.camera = &shown_pointer};

static void publish_camera(void) {
  render_manager = &manager;
  shown.eye = camera.eye;
  shown.target = vec3_add(camera.eye, camera.forward);
  shown.up = camera.up;
  const Vec3 columns[] = {camera.right, camera.up, vec3_scale(camera.forward, -1), camera.eye};
  for (int i = 0; i < COUNT(columns); i++) memcpy(&shown.inverse_view[4 * i], &columns[i], sizeof(Vec3));
  shown.inverse_view[15] = 1;
}
AT_STAGE(STAGE_FRAME, publish_camera)

// Moving it lasts only while nothing is drawn.
VERB("camera", serve_camera) {
  sscanf(request->text, "%f %f %f", &camera.eye.x, &camera.eye.y, &camera.eye.z);
  answer("[%.9g,%.9g,%.9g]", camera.eye.x, camera.eye.y, camera.eye.z);
}
