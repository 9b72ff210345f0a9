// Hooks reached on other threads never enter V8. Observers get a copy at the next turn of the event loop.
#pragma once
#include "hook.h"

struct QueuedCall {
  uint32_t site, thread;
  Registers registers;
  uint32_t stack[9];  // the return address and eight words
  char text[257];
};

// Returns false when the queue is full.
bool queue_add(const Site &site, const Registers &registers);
// The copy's esp and text argument point into `call` itself.
bool queue_take(QueuedCall &call);
