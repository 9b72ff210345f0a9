#include "online/outcome.h"
#include "match/match.h"
#include "online/options.h"
#include "online/states.h"

enum { FROZEN_AFTER_MS = 10000 };

Outcome outcome;
static bool session_ended;
static u32 last_progress;

const char *outcome_name(void) {
  static const char *const names[] = {"playing",  "came through", "left", "froze",
                                      "desynced", "aborted",      "could not start a match"};
  return names[outcome.kind];
}

static void judge(OutcomeKind kind, const char *detail) {
  outcome.kind = kind;
  snprintf(outcome.detail, sizeof outcome.detail, "%s", detail);
}

void outcome_reset(void) {
  session_ended = false;
  last_progress = Simulation_Time();
  judge(OUTCOME_PLAYING, "");
}

void outcome_fail(OutcomeKind kind, const char *detail) {
  if (!session_ended) judge(kind, detail);
  session_ended = true;
}

void outcome_abort(u32 code, u32 caller) {
  switch (caller) {
    case 0x70a7f9: return outcome_fail(OUTCOME_ABORTED, "the channel to another player died");
    case 0x70a375: return outcome_fail(OUTCOME_ABORTED, "the host left the lobby");
    case 0x70ad01: return outcome_fail(OUTCOME_NO_START, "the session is not viable");
    case 0x7092c0: return outcome_fail(OUTCOME_DESYNCED, "a time sync differed");
    case 0x709336: return outcome_fail(OUTCOME_DESYNCED, "the turn-end check differed");
  }
  char detail[32];
  snprintf(detail, sizeof detail, "with code 0x%08x", code);
  outcome_fail(OUTCOME_ABORTED, detail);
}

void outcome_finish_match(void) {
  outcome.results[outcome.finished++ % KEPT_RESULTS] =
      (MatchResult){match.setup.seed, match.tick, match_checksum(), match.turn, match.winner};
}

static bool made_progress(void) {
  static State *state;
  static u32 tick;
  bool changed = state != net_service->state || tick != match.tick;
  state = net_service->state;
  tick = match.tick;
  return changed;
}

void outcome_update(void) {
  if (session_ended || !net_service) return;
  bool at_rest = in_lobby() && !states_want_match();
  if (made_progress() || at_rest) last_progress = Simulation_Time();
  if (at_rest) return judge(OUTCOME_CAME_THROUGH, "");
  if (Simulation_Time() - last_progress < FROZEN_AFTER_MS) return judge(OUTCOME_PLAYING, "");

  char detail[sizeof outcome.detail];
  snprintf(detail, sizeof detail, "no progress in %s for %d s of game time", state_name(), FROZEN_AFTER_MS / 1000);
  judge(net_service->in_game || in_state(engine_state_waiting_unload) ? OUTCOME_FROZE : OUTCOME_NO_START, detail);
}
