#include "fiber.h"
#include "../shared/node_image.h"
#include <strsafe.h>  // after windows.h

enum { NODE_STACK_BYTES = 2 << 20 };  // V8 stops at 1 MB; the rest is for the native code it calls

static void *game_fiber, *node_fiber;
static void (*pending_errand)(void);
static void (*death_listener)(const wchar_t *cause);

// Formatted later, since the dying stack may have overflowed.
static const wchar_t *cause_format;
static DWORD cause_values[2];

static void announce_death(void) {
  static volatile LONG announced;
  if (InterlockedExchange(&announced, TRUE)) return;
  wchar_t cause[128];
  StringCchPrintfW(cause, ARRAYSIZE(cause), cause_format, cause_values[0], cause_values[1]);
  death_listener(cause);
}

// Wine's SwitchToFiber still uses the old stack after disowning it, when a guard page there no longer grows it.
static inline void touch_stack_ahead(void) { __asm__ volatile("testb $0, -1024(%%esp)" : : : "cc"); }

static void enter_node(void) {
  touch_stack_ahead();
  while (!host.dead) {
    game_fiber = (void *)teb_read(TEB_FIBER);
    host.on_node_fiber = TRUE;
    SwitchToFiber(node_fiber);
    if (host.dead) break;
    void (*errand)(void) = pending_errand;
    if (!errand) return;
    errand();
  }
  announce_death();
}

static void yield_to_game(void (*errand)(void)) {
  pending_errand = errand;
  host.on_node_fiber = FALSE;
  SwitchToFiber(game_fiber);
}

Host host = {.enter_node = enter_node, .yield_to_game = yield_to_game};

static void allow_last_look(EXCEPTION_POINTERS *exception) {
  void (*look)(EXCEPTION_POINTERS *) = InterlockedExchangePointer((void **)&host.before_death, NULL);
  if (look && !host.dead) look(exception);
}

void fiber_abandon(const wchar_t *format, DWORD first, DWORD second) {
  allow_last_look(NULL);
  if (!host.dead) {
    cause_format = format;
    cause_values[0] = first;
    cause_values[1] = second;
    InterlockedExchange(&host.dead, TRUE);
  }
  if (GetCurrentThreadId() == host.game_thread) yield_to_game(NULL);
  announce_death();
  for (;;) Sleep(INFINITE);
}

EXCEPTION_DISPOSITION fiber_on_unhandled(EXCEPTION_RECORD *record, SehFrame *frame, CONTEXT *context, void *unused) {
  (void)frame, (void)unused;
  if (seh_is_unwinding(record)) return ExceptionContinueSearch;
  allow_last_look(&(EXCEPTION_POINTERS){record, context});
  fiber_abandon(L"exception %08lx at %08lx", record->ExceptionCode, (DWORD)record->ExceptionAddress);
}

static void WINAPI run_node(void *unused) {
  (void)unused;
  SehFrame base;
  seh_push(&base, fiber_on_unhandled);
  fpu_use(NODE_X87_CONTROL, NODE_MXCSR);
  node_image_run();
  fiber_abandon(L"Node returned", 0, 0);
}

void fiber_boot(void (*on_death)(const wchar_t *cause)) {
  death_listener = on_death;
  host.game_thread = GetCurrentThreadId();
  // No FIBER_FLAG_FLOAT_SWITCH: Wine ignores it, so fpu.h does that work on every system.
  if (IsThreadAFiber() || ConvertThreadToFiber(NULL)) node_fiber = CreateFiberEx(0, NODE_STACK_BYTES, 0, run_node, NULL);
  if (!node_fiber) {
    cause_format = L"no fiber, error %lu";
    cause_values[0] = GetLastError();
    host.dead = TRUE;
  }
  enter_node();
}
