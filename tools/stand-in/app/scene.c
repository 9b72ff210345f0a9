#define DIRECTINPUT_VERSION 0x0800
#include "app/scene.h"
#include <dinput.h>
#include "app/keyboard.h"
#include "app/switches.h"
#include "content/styles.h"
#include "match/match.h"
#include "online/online.h"

enum { VICTORY_TICKS = 150 };

u32 scene_seed = 1;
static int team_count = 2;
static bool starts_in_match;
static const MatchDriver offline;

SWITCH(SEED) { scene_seed = strtoul(value, NULL, 10); }
SWITCH(TEAMS) { team_count = max(2, min(atoi(value), MAX_TEAMS)); }
SWITCH(SCENE) { starts_in_match = !_stricmp(value, "match"); }

void scene_show_menu(void) { match_stop(); }

void scene_show_match(void) {
  MatchSetup setup = {.seed = scene_seed, .team_count = team_count};
  for (int i = 0; i < team_count; i++) setup.teams[i].local = true;
  styles_apply(&setup);
  match_start(&setup, &offline);
}

void scene_start(void) {
  if (starts_in_match && !online_is_wanted()) scene_show_match();
}

void scene_update(void) {
  bool offline_match = match.running && match.driver == &offline;
  for (int key; (key = keyboard_next_press());) {
    if (key == DIK_RETURN && !match.running) (online_is_wanted() ? online_confirm : scene_show_match)();
    if ((key == DIK_UP || key == DIK_DOWN) && !match.running) styles_step(key == DIK_UP ? -1 : 1);
    if (key == DIK_ESCAPE && offline_match) scene_show_menu();
    if (key == DIK_ESCAPE) online_cancel();
  }
  // The same match again, so that a tick's digest does not depend on when it is asked for.
  if (offline_match && match.phase == PHASE_OVER && match.phase_ticks > VICTORY_TICKS) scene_show_match();
}
