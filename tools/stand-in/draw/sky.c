#include "draw/camera.h"
#include "draw/paint.h"
#include "match/random.h"

enum { SEGMENTS = 16, CLOUDS = 22, PUFFS = 5 };

// Mods tell the sky by this distance.
#define DOME_RADIUS (9400 / GAME_UNITS)

static Vec3 on_dome(float yaw, float pitch, float distance) {
  return vec3_add(camera.eye, vec3_scale(vec3_facing(yaw, pitch), distance));
}

static void draw_dome(void) {
  const struct {
    float pitch;
    Vec3 colour;
  } bands[] = {{-0.2f, HAZE},
               {-0.03f, HAZE},
               {0.07f, {0.56f, 0.77f, 0.96f}},
               {0.3f, {0.27f, 0.53f, 0.90f}},
               {0.8f, {0.22f, 0.45f, 0.86f}},
               {1.5f, {0.15f, 0.35f, 0.8f}}};
  for (int band = 1; band < COUNT(bands); band++) {
    glBegin(GL_TRIANGLE_STRIP);
    for (int segment = 0; segment <= SEGMENTS; segment++)
      for (int edge = band - 1; edge <= band; edge++) {
        paint_colour(in_daylight(bands[edge].colour), 1);
        paint_vertex(on_dome(segment * 2 * PI / SEGMENTS, bands[edge].pitch, DOME_RADIUS));
      }
    glEnd();
  }
}

// Half a disc, whiter towards its top.
static void draw_puff(float yaw, float pitch, float radius) {
  glBegin(GL_TRIANGLE_FAN);
  for (int step = 0; step <= 10; step++) {
    float rise = radius * 0.8f * sinf(step * PI / 10);
    paint_colour(in_daylight(vec3_mix((Vec3){0.84f, 0.90f, 0.98f}, WHITE, rise / 0.03f)), 1);
    paint_vertex(on_dome(yaw - radius * cosf(step * PI / 10), pitch + rise, 0.9f * DOME_RADIUS));
  }
  glEnd();
}

void sky_draw(void) {
  material_use_none();
  draw_dome();
  glDepthMask(GL_FALSE);
  u32 state = 11;
  for (int cloud = 0; cloud < CLOUDS; cloud++) {
    float yaw = (cloud + random_between(&state, 0, 0.8f)) * 2 * PI / CLOUDS,
          pitch = random_between(&state, 0.02f, 0.2f);
    float size = 0.014f + pitch * 0.13f;
    for (int puff = -PUFFS / 2; puff <= PUFFS / 2; puff++)
      draw_puff(yaw + puff * size * 0.8f, pitch, size * random_between(&state, 0.8f, 1.3f) * (1 - 0.25f * abs(puff)));
  }
  glDepthMask(GL_TRUE);
}
