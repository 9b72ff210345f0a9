// Keeps an offline match still while it is looked at.
#include "app/stages.h"
#include "control/control.h"
#include "match/match.h"
#include "services/services.h"

static u32 hold_from;

static void hold_when_due(void) {
  static bool holding;
  bool is_due = hold_from > 0 && match.running && match.tick >= hold_from;
  if (is_due != holding) (is_due ? application_pause : application_unpause)();
  holding = is_due;
}
AT_STAGE(STAGE_FRAME, hold_when_due)

VERB("play.hold", hold_at) {
  hold_from = strtoul(request->text, NULL, 10);
  answer("null");
}
