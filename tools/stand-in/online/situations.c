#include "online/situations.h"
#include "app/switches.h"
#include "match/match.h"
#include "online/cameras.h"
#include "online/lobby.h"
#include "online/options.h"
#include "online/outcome.h"
#include "online/panel.h"
#include "online/play.h"
#include "online/service.h"
#include "online/states.h"

// Ticks into the aiming phase, by which the bot has chosen its weapon and is turning to aim.
enum { MID_AIM = 45 };

// Called each frame until it says that it is done.
typedef bool Situation(void);

// Player n has turn n. What goes wrong always starts on the last player's machine.
static bool we_are_first(void) { return options.player == 1; }
static bool we_are_last(void) { return options.player == options.players; }
static bool in_turn(int turn) { return net_service->in_game && match.turn == turn; }
static bool first_shot_fired(void) { return in_turn(1) && match.phase == PHASE_SETTLE; }
static bool hand_over(void) { return lobby_hand_over(2); }

static bool last_player_aims_for(int ticks) {
  return in_turn(options.players) && match.phase == PHASE_AIM && match.phase_ticks >= ticks;
}

static bool is_turn_end(const u8 *packet, u32 length, int channel) {
  const Note *note = (const Note *)(packet + HEADER_SIZE);
  return channel == GAME_CHANNEL && length > HEADER_SIZE && note->kind == NOTE_VALIDATION &&
         note->validation.source == VALIDATE_TURN_END;
}

static bool is_acknowledgement(const u8 *packet, u32 length, int channel) {
  return channel == GAME_CHANNEL && length == HEADER_SIZE && (packet[0] & 3) == PACKET_ACKNOWLEDGEMENT;
}

static bool lost_turn_end(void) {
  if (!we_are_last() || !in_turn(options.turn_limit)) return false;
  Simulation_Conditions()->lose = is_turn_end;
  return true;
}

// That of the first player's word that they have loaded, after which they send nothing until it is acknowledged.
static bool lost_acknowledgement(void) {
  if (!we_are_last() || !in_state(engine_state_waiting_load)) return false;
  Simulation_Conditions()->lose = is_acknowledgement;
  return true;
}

static bool slow_finish(void) {
  if (we_are_first()) Simulation_Conditions()->delay_ms = in_turn(options.turn_limit) && !outcome.finished ? 1500 : 0;
  return outcome.finished;
}

static bool first_player_drops(void) {
  if (we_are_first() && first_shot_fired()) service_vanish();
  return false;
}

static bool first_player_leaves(void) {
  if (!we_are_first() || !first_shot_fired()) return false;
  service_leave();
  return true;
}

static bool host_changes_after_shot(void) { return we_are_first() && first_shot_fired() && hand_over(); }
static bool host_changes_mid_aim(void) { return we_are_first() && last_player_aims_for(MID_AIM) && hand_over(); }

static bool surrender_in_last_turn(void) {
  return we_are_first() && in_turn(options.turn_limit) && (net_service->surrender_wanted = true);
}

static bool girder_panel_closed(void) {
  static bool picked;
  if (!we_are_last() || !last_player_aims_for(MID_AIM)) return false;
  if (!picked) picked = panel_pick(PICK_GIRDER);
  if (!last_player_aims_for(MID_AIM + 10)) return false;
  panel_close();
  return true;
}

static bool pick_then_menu(void) {
  if (!we_are_last() || !last_player_aims_for(MID_AIM)) return false;
  if (!menu_layer_count) panel_pick(match.weapon == WEAPON_BAZOOKA ? WEAPON_GRENADE : WEAPON_BAZOOKA);
  menu_layer_count = !last_player_aims_for(MID_AIM + 10);
  return !menu_layer_count;
}

// Late enough for the hold to outlast whatever else the turn's end waits for.
static bool spectator_changes_view(void) {
  static u32 last_movement;
  if (!we_are_last() || !in_turn(1)) return false;
  bool moving = match.phase != PHASE_SETTLE || match.projectile.flying;
  for (int i = 0; i < match.worm_count; i++) moving |= match.worms[i].airborne;
  if (moving) last_movement = match.tick;
  return match.tick - last_movement >= 10 && cameras_show_blimp_view();
}

static const struct {
  const char *name;
  Situation *play;
} situations[] = {
    {"lost-turn-end", lost_turn_end},
    {"lost-acknowledgement", lost_acknowledgement},
    {"slow-finish", slow_finish},
    {"first-player-drops", first_player_drops},
    {"first-player-leaves", first_player_leaves},
    {"host-changes-after-shot", host_changes_after_shot},
    {"host-changes-mid-aim", host_changes_mid_aim},
    {"surrender-in-last-turn", surrender_in_last_turn},
    {"girder-panel-closed", girder_panel_closed},
    {"pick-then-menu", pick_then_menu},
    {"spectator-changes-view", spectator_changes_view},
};

static Situation *current;

SWITCH(SITUATION) {
  for (int i = 0; i < COUNT(situations); i++)
    if (!strcmp(situations[i].name, value)) current = situations[i].play;
  if (current) return;
  fprintf(stderr, "There is no situation \"%s\".\n", value);
  exit(2);
}

void situation_update(void) {
  if (current && current()) current = NULL;
}
