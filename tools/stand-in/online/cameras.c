#include "online/cameras.h"
#include "app/stages.h"
#include "match/hash.h"
#include "match/match.h"
#include "services/objects.h"

enum { HOLD_MS = 1000 };

struct Activity {
  const struct ActivityMethods {
    void *unknown[2];
    void(__stdcall *release)(Activity *self);
  } *methods;
};

void __thiscall engine_fly_camera_update(Camera *camera);
void __thiscall engine_begin_camera_hold(Camera *camera);
void __thiscall engine_release_camera_hold(Camera *camera);

const char fly_camera_name[] = "FlyCam";
static const char default_camera_name[] = "DefaultCam";
static Camera default_camera, girder_camera, fly_camera;
static Camera *cameras[] = {&default_camera, &girder_camera, &fly_camera};
static CameraManager manager = {.first = cameras, .end = cameras + COUNT(cameras)};
static bool view_changed;

const Camera *active_camera(void) { return cameras[manager.active]; }

// Each activation looks for a new pose, even that of the camera which is already active.
SITE_BODY void __thiscall set_camera_body(CameraManager *self, const char *name) {
  for (int i = 0; i < COUNT(cameras); i++)
    if (!strcmp(cameras[i]->name, name)) self->active = i;
  Camera *camera = cameras[self->active];
  camera->target = match.active->position;
  camera->position = vec3_add(camera->target, vec3_scale(vec3_facing(camera->activations++, 0.5f), 12));
  camera->up = (Vec3){0, 1, 0};
}

u32 cameras_checksum(void) {
  const Camera *camera = active_camera();
  return HASH(HASH(HASH(HASH_START, manager.active), camera->position), camera->target);
}

void cameras_start_turn(void) {
  if (match.turn == 1) fly_camera = (Camera){.name = fly_camera_name};
  default_camera = (Camera){.name = default_camera_name};
  girder_camera = (Camera){.name = girder_camera_name};
  camera_manager = &manager;
  engine_set_camera(camera_manager, default_camera_name);
}

static void __stdcall release_activity(Activity *self) {
  (void)self;
  match.activity--;
}

SITE_BODY void register_activity_body(const char *name, const char *file, int line, Activity **handle) {
  (void)name, (void)file, (void)line;
  static const struct ActivityMethods methods = {.release = release_activity};
  static Activity activity = {&methods};
  match.activity++;
  *handle = &activity;
}

// The game's bug: the hold counts as activity, so this machine alone ends the turn late.
SITE_BODY void __thiscall fly_camera_update_body(Camera *camera) {
  if (camera->hold_ms && task_manager->time - camera->hold_since >= camera->hold_ms) {
    engine_release_camera_hold(camera);
    camera->hold_ms = 0;
  }
  if (view_changed && !camera->hold_ms) {
    camera->hold_ms = HOLD_MS;
    camera->hold_since = task_manager->time;
    engine_begin_camera_hold(camera);
  }
  view_changed = false;
}

bool cameras_show_blimp_view(void) { return view_changed = match.phase == PHASE_SETTLE && !match.projectile.flying; }
bool cameras_are_holding(void) { return fly_camera.hold_ms != 0; }

static void update_cameras(void) {
  if (!match.running) camera_manager = NULL;
  if (camera_manager) engine_fly_camera_update(&fly_camera);
}
AT_STAGE(STAGE_FRAME, update_cameras)
