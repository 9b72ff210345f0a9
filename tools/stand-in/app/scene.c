#define DIRECTINPUT_VERSION 0x0800
#include "app/scene.h"
#include <dinput.h>
#include "app/keyboard.h"
#include "app/stats.h"
#include "app/switches.h"
#include "content/styles.h"
#include "maps/frontend.h"
#include "match/match.h"
#include "match/random.h"
#include "online/online.h"

enum { VICTORY_TICKS = 150, SPARKLE_FRAMES = 30 };

u32 scene_seed = 1;
static int team_count = 2;
static bool starts_in_match, is_quick_game;
static const MatchDriver offline;

SWITCH(SEED) { scene_seed = strtoul(value, NULL, 10); }
SWITCH(TEAMS) { team_count = max(2, min(atoi(value), MAX_TEAMS)); }
SWITCH(SCENE) { starts_in_match = !_stricmp(value, "match"); }

// Where the real game seeds from the time of day: never the same twice in a run, and the same in each run of a /SEED.
static u32 fresh_seed(void) {
  static u32 taken;
  return (scene_seed * 0x85ebca6bu + ++taken) * 0x9e3779b1u | 1;
}

void scene_show_menu(void) {
  match_stop();
  engine_seed_both(fresh_seed());
}

static void start_match(u32 seed, u32 random_seed) {
  MatchSetup setup = {.seed = seed, .random_seed = random_seed, .team_count = team_count};
  for (int i = 0; i < team_count; i++) setup.teams[i].local = true;
  snprintf(setup.level, sizeof setup.level, "%s", frontend_chosen());
  styles_apply(&setup);
  match_start(&setup, &offline);
}

void scene_show_match(void) {
  is_quick_game = false;
  start_match(scene_seed, 0);
}

// Each of the four draws has a part in the island, so that a replay must force them all.
void scene_show_quick_game(void) {
  u32 island = engine_draw_logic();
  island += engine_draw_logic_float() * 1000;
  island += engine_draw_second();
  island += engine_draw_second_float() * 1000;
  is_quick_game = true;
  start_match(island, fresh_seed());
}

void scene_start(void) {
  scene_show_menu();
  if (starts_in_match && !online_is_wanted()) scene_show_match();
}

void scene_update(void) {
  bool offline_match = match.running && match.driver == &offline;
  for (int key; (key = keyboard_next_press());) {
    if (key == DIK_RETURN && !match.running) (online_is_wanted() ? online_confirm : scene_show_quick_game)();
    if ((key == DIK_UP || key == DIK_DOWN) && !match.running) styles_step(key == DIK_UP ? -1 : 1);
    if ((key == DIK_LEFT || key == DIK_RIGHT) && !match.running) frontend_step(key == DIK_LEFT ? -1 : 1);
    if (key == DIK_ESCAPE && offline_match) scene_show_menu();
    if (key == DIK_ESCAPE) online_cancel();
  }
  if (frontend_takes_quick_start() && !match.running && !online_is_wanted()) scene_show_quick_game();
  // Something that is only seen, in the menu and in a match.
  if (stats.frame % SPARKLE_FRAMES == 0) engine_draw_second_float();
  // The match of /SEED starts again, so that a tick's digest does not depend on when it is asked for.
  if (offline_match && !is_quick_game && match.phase == PHASE_OVER && match.phase_ticks > VICTORY_TICKS)
    scene_show_match();
}
