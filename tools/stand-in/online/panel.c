#include "online/panel.h"
#include "app/stages.h"
#include "bus/bus.h"
#include "match/match.h"
#include "online/cameras.h"
#include "weapons/selection.h"

typedef struct {
  u16 id;
  bool resolved;
  const char *name;
} IdObject;

// The game's bug: under a menu layer, the active player's machine drops the pick.
bool engine_panel_takes_pick(bool is_pick, bool is_active_player);

// The game's bug: it answers the local closing of the panel by activating its camera again.
void engine_girder_handle_message(u32 id);

const char close_panel_name[] = "Input.ClosePanelPressed";
static const char pick_name[] = "Weapon.DelayedPanelChanged", turn_started_name[] = "GameLogic.Turn.Started";
int girder_control_restores;
static bool girder_selected;

SITE_BODY int id_matches_body(u16 id, IdObject *object) {
  if (!object->resolved) *object = (IdObject){message_id(object->name), true, object->name};
  return id == object->id;
}

SITE_BODY void restore_controls_body(void) { girder_control_restores++; }

bool panel_pick(int weapon) {
  if (!match.running || match.phase != PHASE_AIM || !match.setup.teams[match.team].local) return false;
  inputs_send(pick_name, (Input){INPUT_INT, .ints = {weapon}});
  return true;
}

void panel_close(void) { POST(Message, close_panel_name); }

static void apply_pick(int weapon) {
  girder_selected = weapon == PICK_GIRDER;
  if (girder_selected) engine_set_camera(camera_manager, girder_camera_name);
  else weapon_select(weapon);
}

static int __stdcall on_message(Task *self, const Message *message) {
  (void)self;
  if (!match.running) return S_OK;
  if (message->id == message_id(turn_started_name)) {
    girder_selected = false;
    cameras_start_turn();
  }
  if (girder_selected) engine_girder_handle_message(message->id);
  bool is_pick = message->id == message_id(pick_name) && message->vtable == IntMessage_vtable;
  if (engine_panel_takes_pick(is_pick, match.setup.teams[match.team].local)) apply_pick(((const IntMessage *)message)->value);
  return S_OK;
}

static void start_panel(void) {
  static const TaskMethods methods = {.handle_message = on_message};
  static Task task = {&methods};
  int handle = task_add(&task);
  bus_subscribe(handle, turn_started_name);
  bus_subscribe(handle, pick_name);
  bus_subscribe(handle, close_panel_name);
}
AT_STAGE(STAGE_START, start_panel)
