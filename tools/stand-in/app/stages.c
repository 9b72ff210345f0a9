#include "app/stages.h"
#include <assert.h>

static struct {
  Stage stage;
  void (*run)(void);
} listeners[64];
static int listener_count;

void stage_add(Stage stage, void (*run)(void)) {
  assert(listener_count < COUNT(listeners));
  listeners[listener_count].stage = stage;
  listeners[listener_count++].run = run;
}

void stage_run(Stage stage) {
  for (int i = 0; i < listener_count; i++)
    if (listeners[i].stage == stage) listeners[i].run();
}
