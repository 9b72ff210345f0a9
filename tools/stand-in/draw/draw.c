// Like a real game, this sets some GL state once and trusts it to last, and does not tidy up before presenting.
// Whatever draws in between and restores too little spoils the next frame; whatever resets too little spoils its own.
#include "draw/draw.h"
#include "app/stages.h"
#include "app/switches.h"
#include "draw/camera.h"
#include "draw/paint.h"
#include "online/online.h"
#include "online/screen.h"
#include "services/post_process.h"

static bool skipped;

SWITCH(NODRAW) { skipped = true; }

static void set_lasting_state(void) {
  glViewport(0, 0, window_width, window_height);
  glClearColor(HAZE.x, HAZE.y, HAZE.z, 1);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_DEPTH_TEST);
  glEnableClientState(GL_VERTEX_ARRAY);
  glEnableClientState(GL_COLOR_ARRAY);
  glEnable(GL_COLOR_MATERIAL);
  glEnable(GL_NORMALIZE);
  glEnable(GL_LIGHT0);
  glLightfv(GL_LIGHT0, GL_DIFFUSE, (float[]){0.55f, 0.52f, 0.44f, 1});
  glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (float[]){0.60f, 0.60f, 0.66f, 1});
  glScissor(SCREEN_WIDTH - 64, 0, 64, 64);
}

void draw_adopt_context(void) {
  set_lasting_state();
  text_start();
  models_start();
}

void draw_start(void) {
  draw_adopt_context();
  effects_start();
}

static void draw_match_world(void) {
  camera_follow_match();
  world_draw(&(World){
      .worms = match.worms,
      .worm_count = match.worm_count,
      .armed = match.phase == PHASE_AIM ? match.active : NULL,
      .weapon = match.weapon,
      .projectile = match.projectile.flying ? &match.projectile : NULL,
      .water_level = match.water_level,
      .seconds = match.tick * TICK_MS / 1000.0f,
  });
}

static void draw_tint(void) {
  Vec3 colour;
  float weight = post_process_sepia(&colour);
  if (weight > 0) box_draw(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, vec3_scale(colour, 0.6f), weight);
}

static void draw_flat_layers(void) {
  glMatrixMode(GL_PROJECTION);
  glPushMatrix();
  glLoadIdentity();
  glOrtho(0, SCREEN_WIDTH, SCREEN_HEIGHT, 0, -1, 1);
  glMatrixMode(GL_MODELVIEW);
  glPushMatrix();
  glLoadIdentity();
  glDisable(GL_DEPTH_TEST);
  (match.running ? hud_draw : online_is_wanted() ? online_draw_screen : menu_draw_hud)();
  stage_run(STAGE_HUD);
  draw_tint();
  glEnable(GL_DEPTH_TEST);
  glPopMatrix();
  glMatrixMode(GL_PROJECTION);
  glPopMatrix();
}

void draw_frame(void) {
  if (skipped) return;
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_TEXTURE_2D);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  (match.running ? draw_match_world : menu_draw_world)();
  draw_flat_layers();
  glEnable(GL_TEXTURE_2D);
  glEnable(GL_SCISSOR_TEST);
}
