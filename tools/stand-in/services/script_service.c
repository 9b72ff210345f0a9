#include "services/services.h"

extern const TaskMethods XScriptService_vtable;

typedef struct {
  Task task;
  u8 unknown[0x34];
  void *vm;
  int run_state;
} ScriptService;
FIELD_AT(ScriptService, vm, 0x38);

// There is no Lua behind these yet. Two take turns, since each of the real game's matches has a VM of its own.
static u8 vms[2][0x5c];
static ScriptService service;

void script_service_start(void) {
  service = (ScriptService){.task = {&XScriptService_vtable}, .vm = vms[service.vm == vms[0]], .run_state = 1};
  game_flow->script_service = task_add(&service.task);
}

void script_service_stop(void) {
  task_remove(game_flow->script_service);
  game_flow->script_service = NO_TASK;
}
