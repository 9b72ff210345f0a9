#include "online/throttle.h"
#include "control/control.h"
#include "services/services.h"

void engine_unpause(void);

// How far this machine stays behind a lead. The real game's watchers stay seconds behind.
static u32 lag_ms;

VERB("online.lag", set_lag) {
  lag_ms = atoi(request->text);
  answer("null");
}

SITE_BODY void __thiscall throttle_set_lead_body(Throttle *throttle, u32 lead_time) { throttle->lead_time = lead_time; }

Throttle *throttle_create(void) {
  Throttle *throttle = calloc(1, sizeof *throttle);
  throttle->received_types = ALL_INPUT_TYPES;
  return throttle;
}

SITE_BODY void __thiscall throttle_set_paused_body(Throttle *throttle, bool paused) {
  if (throttle->paused == paused) return;
  throttle->paused = paused;
  if (paused) application_pause();
  else engine_unpause();
}

// The real game is only known to stall in the match after a host change, so the one that saw it plays on.
bool throttle_allows(const Throttle *throttle, u32 time) {
  bool has_all_types = throttle->received_types == ALL_INPUT_TYPES || throttle->host_changed_in_match;
  return has_all_types && time + lag_ms <= throttle->lead_time;
}
