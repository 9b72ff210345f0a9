#include "exceptions.h"
#include "memory.h"
#include "shared.h"

enum { REMEMBERED = 64, MAX_CHAIN = 4096 };

static PastException past[REMEMBERED];
static volatile LONG past_count;
static HMODULE ntdll;

static LONG WINAPI note(EXCEPTION_POINTERS *exception) {
  const EXCEPTION_RECORD *record = exception->ExceptionRecord;
  DWORD thread = GetCurrentThreadId();
  // JavaScript tests pointers by touching them, and those faults say nothing about the game.
  BOOL is_probe = thread == host->game_thread && host->on_node_fiber;
  if (record->ExceptionCode >> 31 && !is_probe) {
    past[(DWORD)(InterlockedIncrement(&past_count) - 1) % REMEMBERED] =
        (PastException){thread, record->ExceptionCode, (DWORD)record->ExceptionAddress, GetTickCount(), record};
  }
  return EXCEPTION_CONTINUE_SEARCH;
}

void exceptions_watch(void) {
  ntdll = GetModuleHandleW(L"ntdll.dll");
  AddVectoredExceptionHandler(TRUE, note);
}

BOOL exceptions_find_earlier(PastException *earlier, DWORD thread, const EXCEPTION_RECORD *current) {
  DWORD count = past_count;
  BOOL newest = TRUE;
  for (DWORD age = 1; age <= min(count, REMEMBERED); age++) {
    *earlier = past[(count - age) % REMEMBERED];
    if (earlier->thread != thread) continue;
    if (!newest || earlier->record != current) return TRUE;
    newest = FALSE;
  }
  return FALSE;
}

// Around each handler that it calls, ntdll links in a frame of its own: the link, its handler, and the frame whose
// handler it is calling. A few words up are its arguments: the record, that frame again, and the context.
static BOOL read_dispatch(DWORD frame, DWORD *record, DWORD *context) {
  DWORD words[12];
  if (memory_copy(words, frame, sizeof words) != sizeof words || words[2] <= frame) return FALSE;
  MEMORY_BASIC_INFORMATION handler;
  if (!VirtualQuery((void *)words[1], &handler, sizeof handler) || handler.AllocationBase != ntdll) return FALSE;
  for (size_t index = 4; index + 1 < ARRAYSIZE(words); index++) {
    if (words[index] != words[2] || words[index - 1] <= frame || words[index + 1] <= frame) continue;
    *record = words[index - 1];
    *context = words[index + 1];
    return TRUE;
  }
  return FALSE;
}

BOOL exceptions_find_first(FirstFault *first, DWORD chain, const EXCEPTION_RECORD *current) {
  BOOL found = FALSE;
  for (int depth = 0; depth < MAX_CHAIN; depth++) {
    DWORD record, context;
    if (read_dispatch(chain, &record, &context) && record != (DWORD)current) {
      // The context's last part, the SSE registers, is not always there.
      found = memory_copy(&first->record, record, sizeof first->record) == sizeof first->record &&
              memory_copy(&first->context, context, sizeof first->context) >= offsetof(CONTEXT, ExtendedRegisters);
    }
    if (memory_copy(&chain, chain, sizeof chain) != sizeof chain) break;
  }
  return found;
}

const char *exception_name(DWORD code) {
  switch (code) {
    case EXCEPTION_ACCESS_VIOLATION: return "access violation";
    case EXCEPTION_BREAKPOINT: return "breakpoint";
    case EXCEPTION_ILLEGAL_INSTRUCTION: return "illegal instruction";
    case EXCEPTION_IN_PAGE_ERROR: return "a page could not be read from disk";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "division by zero";
    case EXCEPTION_PRIV_INSTRUCTION: return "privileged instruction";
    case EXCEPTION_STACK_OVERFLOW: return "stack overflow";
    case 0x40000015: return "abort";
    case 0xc0000374: return "heap corruption";
    case 0xc0000409: return "stack buffer overrun";
    case 0xc0000417: return "invalid C runtime parameter";
    case 0xe06d7363: return "uncaught C++ exception";
    default: return NULL;
  }
}
