// Minidumps, for the reporter's thread alone: dbghelp serves one thread, and cannot walk the stack it runs on.
#pragma once
#include "../../host/shared/paths.h"
#include "text.h"

typedef struct {
  const wchar_t *kind;  // for the file's name
  DWORD thread;
  EXCEPTION_POINTERS *exception;  // may be null
  const Text *comment;
} Dump;

// Beforehand, since a crashed thread may hold the loader's lock.
void dump_prepare(void);
// Logs the outcome. `path` is left empty if no folder took the dump.
void dump_write(const Dump *dump, Path path);
