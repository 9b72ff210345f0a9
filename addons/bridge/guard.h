// Stops mod code that runs too long or takes too much memory, and only mod code.
#pragma once
#include <cstdint>

enum Stop : int32_t { NOT_STOPPED, STOPPED_FOR_TIME, STOPPED_FOR_MEMORY };

bool guard_is_running();
bool guard_is_stopping();
// From any thread. Takes effect at once in mod code, or else when the shielded host code returns.
void guard_request_stop(Stop reason);

// Holds a stop off while a hook is served in the middle of mod code.
class GuardPause {
 public:
  GuardPause();
  ~GuardPause();
  bool too_late = false;  // the stop has been ordered, and no JavaScript may run until it has unwound

 private:
  int32_t outer_shields = -1;
};
