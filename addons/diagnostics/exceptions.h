// What came before an exception: the one whose handler raised it, or one that was handled earlier.
#pragma once
#include <windows.h>

typedef struct {
  EXCEPTION_RECORD record;
  CONTEXT context;
} FirstFault;

typedef struct {
  DWORD thread, code, address, time;
  const EXCEPTION_RECORD *record;  // only to tell it from others
} PastException;

// From now on each exception is noted. None is handled.
void exceptions_watch(void);
// Finds the outermost exception but `current` whose handlers are still running. `chain` is the thread's fs:[0].
BOOL exceptions_find_first(FirstFault *first, DWORD chain, const EXCEPTION_RECORD *current);
// Finds the thread's last exception before `current`.
BOOL exceptions_find_earlier(PastException *earlier, DWORD thread, const EXCEPTION_RECORD *current);
// Null for a code that has no common name.
const char *exception_name(DWORD code);
