// The thread that writes every report. It is started with the game: a crashed thread may have no stack left, and a
// process out of memory cannot start one.
#pragma once
#include "report.h"

extern Path reporter_snapshot_path;

BOOL reporter_start(void);
// Waits until the report is written. With null, only the waiting log lines are.
void reporter_ask(const Fault *fault);
