// The tasks of the shell in flight, and of a crate and an oil drum that are neither drawn nor part of the play.
#include "bus/scheduler.h"
#include "match/land.h"
#include "match/match.h"
#include "state/rtti.h"
#include "state/state.h"

typedef struct {
  Task task;
  u8 unknown[0x24];
  Vec3 position, velocity;
  u8 unknown2[0x84];
  const Variable *weapon;
} Payload;
FIELD_AT(Payload, position, 0x28);
FIELD_AT(Payload, weapon, 0xc4);

typedef struct {
  Task task;
  u8 unknown[0x28];
  Vec3 position;
} Crate;
FIELD_AT(Crate, position, 0x2c);

typedef struct {
  Task task;
  u8 unknown[0x1c];
  Vec3 position;
} OilDrum;
FIELD_AT(OilDrum, position, 0x20);

int __stdcall ignore_message(Task *self, const Message *message) __asm__("_task_ignore_message");
extern const TaskMethods ParabolicPayloadLogicEntity_vtable;
RTTI_CLASS(ParabolicPayloadLogicEntity, PayloadLogicEntity);
ENTITY_CLASS(CrateLogicEntity, ignore_message);
ENTITY_CLASS(OilDrumLogicEntity, ignore_message);

static Payload payload = {.task = {&ParabolicPayloadLogicEntity_vtable}};
static Crate crate = {.task = {&CrateLogicEntity_class.methods}};
static OilDrum drum = {.task = {&OilDrumLogicEntity_class.methods}};
static int payload_handle = NO_TASK, crate_handle, drum_handle;

void entities_start(void) {
  crate.position = to_game_units((Vec3){4, land_height(4, -6), -6});
  drum.position = to_game_units((Vec3){-8, land_height(-8, 2), 2});
  task_schedule(crate_handle = task_add(&crate.task), TASKS_ENTITIES);
  task_schedule(drum_handle = task_add(&drum.task), TASKS_ENTITIES);
}

static void remove_payload(void) {
  task_remove(payload_handle);
  payload_handle = NO_TASK;
}

void entities_publish(void) {
  if (!match.projectile.flying) return remove_payload();
  payload.position = to_game_units(match.projectile.position);
  payload.velocity = vec3_scale(match.projectile.velocity, GAME_UNITS / TICK_MS);
  payload.weapon = match.projectile.weapon;
  if (payload_handle == NO_TASK) task_schedule(payload_handle = task_add(&payload.task), TASKS_ENTITIES);
}

void entities_stop(void) {
  remove_payload();
  task_remove(crate_handle);
  task_remove(drum_handle);
}
