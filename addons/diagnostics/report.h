// What the reporter's thread writes.
#pragma once
#include "../../host/shared/paths.h"

// A thread that waits for its report.
typedef struct {
  EXCEPTION_POINTERS *exception;
  const char *cause;  // of an end that is no real exception, or null
  BOOL in_runtime;    // Melange's own, which the game survives
  BOOL wants_dump;
  DWORD thread, chain;
} Fault;

void report_fault(const Fault *fault);
// What the game's main thread is doing. It writes a dump if given a `kind` for it, and leaves its path in `dump`.
void report_main_thread(const char *level, const char *headline, const wchar_t *kind, Path dump);
// Writes the log records that JavaScript has not got to.
void report_waiting_lines(void);
