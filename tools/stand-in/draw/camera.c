#include "draw/camera.h"
#include "control/control.h"
#include "draw/paint.h"
#include "match/land.h"

Camera camera;

static bool held;
static Vec3 held_eye, held_target;

void camera_look(Vec3 eye, Vec3 target) {
  if (held) eye = held_eye, target = held_target;
  camera.eye = eye;
  camera.forward = vec3_unit(vec3_sub(target, eye));
  view_aim(to_game_units(eye), to_game_units(target));
}

void camera_adopt(const float inverse_view[16]) {
  const float *m = inverse_view;
  camera.right = (Vec3){m[0], m[1], m[2]};
  camera.up = (Vec3){m[4], m[5], m[6]};
  camera.forward = (Vec3){-m[8], -m[9], -m[10]};
  camera.eye = from_game_units((Vec3){m[12], m[13], m[14]});
}

VERB("camera", hold_camera) {
  Vec3 eye, target;
  int given = sscanf(request->text, "%f %f %f %f %f %f", &eye.x, &eye.y, &eye.z, &target.x, &target.y, &target.z);
  if (given >= 3) {
    held = true;
    held_eye = from_game_units(eye);
    held_target = given == 6 ? from_game_units(target) : vec3_add(held_eye, camera.forward);
    camera_look(held_eye, held_target);
  }
  answer("[%.9g,%.9g,%.9g]", main_camera.eye.x, main_camera.eye.y, main_camera.eye.z);
}

bool camera_project(Vec3 point, float *x, float *y) {
  Vec3 way = vec3_sub(point, camera.eye);
  float depth = vec3_dot(way, camera.forward);
  if (depth < 1) return false;
  *x = SCREEN_WIDTH / 2 * (1 + vec3_dot(way, camera.right) / depth / main_camera.right);
  *y = SCREEN_HEIGHT / 2 * (1 - vec3_dot(way, camera.up) / depth / main_camera.top);
  return true;
}

bool camera_sees(Vec3 point) {
  for (float share = 0.04f; share < 1; share += 0.04f) {
    Vec3 on_the_way = vec3_mix(point, camera.eye, share);
    if (on_the_way.y < land_height(on_the_way.x, on_the_way.z)) return false;
  }
  return true;
}

typedef struct {
  Vec3 subject;
  float distance;
} Framing;

static Framing wanted_framing(void) {
  Vec3 shot = match.projectile.position;
  if (match.phase == PHASE_OVER) return (Framing){{0, 4, 0}, 42};
  if (match.phase != PHASE_SETTLE || match.projectile.age == 0) return (Framing){match.active->position, 20};
  if (!match.projectile.flying) return (Framing){shot, 22};
  return (Framing){{shot.x, (shot.y + fmaxf(match.water_level, land_height(shot.x, shot.z))) / 2, shot.z}, 31};
}

// The lowest eye from which no hill hides the subject.
static float clear_height(Vec3 eye, Vec3 subject) {
  for (float share = 0.3f; share <= 1; share += 0.05f) {
    Vec3 on_the_way = vec3_mix(subject, eye, share);
    eye.y = fmaxf(eye.y, subject.y + (land_height(on_the_way.x, on_the_way.z) + 1.5f - subject.y) / share);
  }
  return eye.y;
}

void camera_follow_match(void) {
  static Framing framing;
  static u32 last_tick = UINT32_MAX;
  Framing wanted = wanted_framing();
  float share = match.tick < last_tick ? 1 : 1 - powf(0.93f, match.tick - last_tick);
  last_tick = match.tick;
  framing.subject = vec3_mix(framing.subject, wanted.subject, share);
  framing.distance += (wanted.distance - framing.distance) * share;

  Vec3 target = vec3_add(framing.subject, (Vec3){0, 1.8f, 0});
  Vec3 eye = vec3_add(target, vec3_scale(vec3_facing(match.tick * 0.0012f, 0.23f), framing.distance));
  eye.y = clear_height(eye, framing.subject);
  camera_look(eye, target);
}
