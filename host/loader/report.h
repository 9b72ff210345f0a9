// How the loader speaks when JavaScript cannot: Melange.log, a message box, the window title.
#pragma once
#include "../shared/paths.h"

typedef struct {
  Path folder, path;  // empty when no folder takes a log
  HANDLE handle;      // then the NUL device
} TextLog;

extern TextLog text_log;

// Keeps the last run's log as Melange.prev.log and starts a new one.
void report_open(void);
// Logs the sentence and shows it, without holding up the game.
void report_failed_start(const wchar_t *sentence);
// Logs the sentence and marks the game's title. A box would take the focus in the middle of a match.
void report_stopped(const wchar_t *sentence);
