#include "match/parts.h"
#include "weapons/selection.h"

static void walk(const void *message) {
  const TwoIntMessage *walk = message;
  match.active->yaw += walk->a * PI / 180;
  match.active->walk_ticks += walk->b;
}

static void aim(const void *message) {
  const TwoFloatMessage *change = message;
  match.active->yaw += change->a;
  match.active->pitch = clamp(match.active->pitch + change->b, -PI / 2, PI / 2);
}

static void select_weapon(const void *message) {
  weapon_select(((const IntMessage *)message)->value);
  POST(IntMessage, "Weapon.Selected", .value = match.weapon);
}

static void set_power(const void *message) { match.power = clamp(((const FloatMessage *)message)->value, 0, 1); }

static void taunt(const void *message) {
  snprintf(match.taunt, sizeof match.taunt, "%s", ((const StringMessage *)message)->value);
}

static void fire(const void *message) {
  (void)message;
  projectile_fire();
  match_end_turn();
}

static const struct {
  const char *name, *vtable;
  void (*apply)(const void *message);
} controls[] = {
    {"Input.Walk", TwoIntMessage_vtable, walk},
    {"Input.Aim", TwoFloatMessage_vtable, aim},
    {"Input.SelectWeapon", IntMessage_vtable, select_weapon},
    {"Input.SetPower", FloatMessage_vtable, set_power},
    {"Input.Taunt", StringMessage_vtable, taunt},
    {"Input.Fire", Message_vtable, fire},
};

static int __stdcall on_message(Task *self, const Message *message) {
  (void)self;
  for (int i = 0; i < COUNT(controls) && match.phase == PHASE_AIM; i++)
    if (message->vtable == controls[i].vtable && message->id == message_id(controls[i].name))
      controls[i].apply(message);
  return S_OK;
}

static int handle;

void controls_start(void) {
  static const TaskMethods methods = {.handle_message = on_message};
  static Task task = {&methods};
  handle = task_add(&task);
  for (int i = 0; i < COUNT(controls); i++) bus_subscribe(handle, controls[i].name);
}

void controls_stop(void) { task_remove(handle); }
