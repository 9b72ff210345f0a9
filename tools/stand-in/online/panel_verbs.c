// Verbs for the cameras and the weapon panel, online or offline.
#include "match/match.h"
#include "online/cameras.h"
#include "online/json.h"
#include "online/panel.h"
#include "services/objects.h"

static const char no_match[] = "No match is running.";

static bool can_still_happen(void) {
  bool playing = match.running && match.phase != PHASE_OVER;
  if (!playing) refuse(no_match);
  else if (!task_manager->paused) keep_alive();
  return playing;
}

VERB("play.pick", pick_weapon) {
  int weapon = !strcmp(request->text, "bazooka")   ? WEAPON_BAZOOKA
               : !strcmp(request->text, "grenade") ? WEAPON_GRENADE
               : !strcmp(request->text, "girder")  ? PICK_GIRDER
                                                   : 0;
  if (!weapon) return refuse("The weapons are bazooka, grenade and girder.");
  if (can_still_happen() && panel_pick(weapon)) answer("%u", match.tick);
}

VERB("play.close-panel", close_panel) {
  if (!match.running) return refuse(no_match);
  panel_close();
  answer("null");
}

VERB("play.menu", set_menu_layers) {
  menu_layer_count = atoi(request->text) > 0;
  answer("null");
}

VERB("play.blimp", show_blimp_view) {
  if (can_still_happen() && cameras_show_blimp_view()) answer("%u", match.tick);
}

VERB("play.state", give_play_state) {
  if (!match.running) return refuse(no_match);
  answer("{\"camera\":\"%s\",\"activations\":%u,\"holding\":%s,\"activity\":%d,\"weapon\":%d,\"controlRestores\":%d}",
         active_camera()->name, active_camera()->activations, json_bool(cameras_are_holding()), match.activity,
         match.weapon, girder_control_restores);
}
