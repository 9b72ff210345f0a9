// How online play has gone for this player. It only watches, and judges by the network's clock.
#pragma once
#include "app/base.h"

typedef enum {
  OUTCOME_PLAYING,
  OUTCOME_CAME_THROUGH,
  OUTCOME_LEFT,
  OUTCOME_FROZE,
  OUTCOME_DESYNCED,
  OUTCOME_ABORTED,
  OUTCOME_NO_START,
} OutcomeKind;

typedef struct {
  u32 seed, ticks, checksum;
  int turns, winner;
} MatchResult;

enum { KEPT_RESULTS = 16 };

typedef struct {
  OutcomeKind kind;
  char detail[96];
  int finished;
  MatchResult results[KEPT_RESULTS];  // Match n is at n % KEPT_RESULTS.
} Outcome;

extern Outcome outcome;

const char *outcome_name(void);
void outcome_reset(void);
void outcome_update(void);
void outcome_finish_match(void);

// For the ways in which a session ends.
void outcome_fail(OutcomeKind kind, const char *detail);
void outcome_abort(u32 code, u32 caller);
