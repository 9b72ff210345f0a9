// Node runs on a fiber of the game's main thread, so there is no second thread to race with.
#pragma once
#include "../shared/host_api.h"
#include "../shared/teb.h"

extern Host host;

// Runs Node until it first yields, or dies. `on_death` is called once, with the cause, on a stack that is sound.
void fiber_boot(void (*on_death)(const wchar_t *cause));
// Gives the runtime up. The game's thread goes back to the game; any other thread of Node's sleeps for good.
__attribute__((noreturn)) void fiber_abandon(const wchar_t *format, DWORD first, DWORD second);
// The last handler on each of Node's stacks. It needs no SetUnhandledExceptionFilter, which an ASI loader may disable.
EXCEPTION_DISPOSITION fiber_on_unhandled(EXCEPTION_RECORD *record, SehFrame *frame, CONTEXT *context, void *unused);
