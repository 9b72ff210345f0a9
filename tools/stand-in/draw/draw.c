// Like a real game, this sets some GL state once and trusts it to last, and does not tidy up before presenting.
// Whatever draws in between and restores too little spoils the next frame; whatever resets too little spoils its own.
#include "draw/draw.h"
#include "app/stages.h"
#include "draw/camera.h"
#include "draw/paint.h"
#include "online/online.h"
#include "online/screen.h"
#include "render/programs.h"
#include "weapons/selection.h"

#define LEVEL_RADIUS (46 * GAME_UNITS)

World world;
Vec3 daylight;
u32 context_serial;

static void set_lasting_state(void) {
  glViewport(0, 0, window_width, window_height);
  glClearColor(HAZE.x, HAZE.y, HAZE.z, 1);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_DEPTH_TEST);
  glEnableClientState(GL_VERTEX_ARRAY);
  glEnableClientState(GL_NORMAL_ARRAY);
  glEnableClientState(GL_COLOR_ARRAY);
  glScissor(SCREEN_WIDTH - 64, 0, 64, 64);
}

// The flat layers keep their 1280 by 720 coordinates at any size of window or scene.
static void draw_flat(void (*layer)(void)) {
  programs_disable();
  text_bind();
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  glOrtho(0, SCREEN_WIDTH, SCREEN_HEIGHT, 0, -1, 1);
  glMatrixMode(GL_MODELVIEW);
  glLoadIdentity();
  glEnable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  layer();
  glEnable(GL_DEPTH_TEST);
}

static void draw_screen(void) {
  (match.running ? hud_draw : online_is_wanted() ? online_draw_screen : menu_draw_hud)();
  stage_run(STAGE_HUD);
}

static void draw_hud(void) { draw_flat(draw_screen); }

static void draw_labels(void) {
  if (match.running) draw_flat(hud_draw_labels);
}

static void fill_buckets(void) {
  draw_list_fill(2, sky_draw, false);
  draw_list_fill(8, terrain_draw, true);
  draw_list_fill(16, models_draw, true);
  draw_list_fill(17, sea_draw, false);
  draw_list_fill(32, trees_draw, true);
  draw_list_fill(40, active_worm_draw, true);
  draw_list_fill(46, effects_draw, false);
  draw_list_fill(59, draw_labels, false);
  draw_list_fill(69, draw_hud, false);
}

void draw_adopt_context(void) {
  context_serial++;
  programs_compile_again();
  set_lasting_state();
  targets_adopt_context();
  shadow_map = (struct ShadowMap){0};
  shadow_map_start(TO_SUN, LEVEL_RADIUS);
  materials_load_images();
  text_start();
}

void draw_start(void) {
  gl_extensions_load();
  set_lasting_state();
  draw_list_start();
  targets_start();
  shadow_map_start(TO_SUN, LEVEL_RADIUS);
  materials_start();
  fill_buckets();
  text_start();
  effects_start();
}

static World match_world(void) {
  camera_follow_match();
  return (World){
      .worms = match.worms,
      .worm_count = match.worm_count,
      .active = match.active,
      .armed = match.phase == PHASE_AIM,
      .weapon = weapon_held(),
      .projectile = match.phase == PHASE_SETTLE && match.projectile.age > 0 ? &match.projectile : NULL,
      .water_level = match.water_level,
      .seconds = match.tick * TICK_MS / 1000.0f,
  };
}

static void follow_scene(void) {
  static int shown = -1;
  Vec3 light = level_daylight();
  if (shown == match.running && !memcmp(&light, &daylight, sizeof light)) return;
  if (shown >= 0 && shown != match.running) draw_list_reset_slots();
  shown = match.running;
  daylight = light;
  materials_load_images();
}

void draw_frame(void) {
  follow_scene();
  world = match.running ? match_world() : menu_world();
  if (world_is_drawn()) models_pose();
  draw_list_render();
  glMatrixMode(GL_PROJECTION);
  glEnable(GL_BLEND);
  glEnable(GL_TEXTURE_2D);
  glEnable(GL_SCISSOR_TEST);
}
