#include "match/parts.h"
#include "services/log.h"
#include "state/state.h"
#include "weapons/selection.h"

#define JUMP_SPEED 0.2f

int __thiscall engine_worm_input(Worm *worm, const Message *message);

static void walk(const void *message) {
  const TwoIntMessage *walk = message;
  match.active->yaw += walk->a * PI / 180;
  if (!(match.active->flags & IGNORES_STICK)) match.active->walk_ticks += walk->b;
}

static void jump(const void *message) {
  (void)message;
  log_line("%s jumps", match.active->name);
  match.active->velocity.y = JUMP_SPEED;
  worm_throw(match.active);
}

static void select_utility(const void *message) { match.utility = ((const IntMessage *)message)->value; }

// No utility does more than this.
static void use_utility(const void *message) {
  (void)message;
  log_line("%s uses utility %d", match.active->name, match.utility);
}

static void aim(const void *message) {
  const TwoFloatMessage *change = message;
  match.active->yaw += change->a;
  match.active->pitch = clamp(match.active->pitch + change->b, -PI / 2, PI / 2);
}

static void select_weapon(const void *message) {
  match.utility = 0;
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
    {"Input.JumpPressed", Message_vtable, jump},
    {"Input.SelectUtility", IntMessage_vtable, select_utility},
    {"Input.FireUtilPressed", Message_vtable, use_utility},
};

SITE_BODY int __thiscall worm_input_body(Worm *worm, const Message *message) {
  container_exchange(worm->slot);
  for (int i = 0; i < COUNT(controls); i++)
    if (message->vtable == controls[i].vtable && message->id == message_id(controls[i].name))
      controls[i].apply(message);
  container_exchange(worm->slot);
  return 1;
}

static int __stdcall on_message(Task *self, const Message *message) {
  (void)self;
  if (match.phase == PHASE_AIM) engine_worm_input(match.active, message);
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
