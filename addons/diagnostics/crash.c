#include "crash.h"
#include <signal.h>
#include "../../host/shared/image.h"
#include "../../host/shared/teb.h"
#include "exceptions.h"
#include "frames.h"
#include "reporter.h"
#include "shared.h"

enum { FATAL_APP_EXIT = 0x40000015, INVALID_PARAMETER = 0xc0000417, MAX_REPORTS = 8 };

static LPTOP_LEVEL_EXCEPTION_FILTER volatile next_filter;
static volatile LONG reports, ending;

static void ask_for_report(Fault fault) {
  fault.thread = GetCurrentThreadId();
  fault.chain = teb_read(TEB_EXCEPTION_LIST);
  // A filter that resumes a fault without curing it would fill the disk.
  if (InterlockedIncrement(&reports) <= MAX_REPORTS) reporter_ask(&fault);
}

// For an end that raises no exception: the dump shows one all the same, so that a debugger opens it at this thread.
__attribute__((always_inline)) static inline void make_up_exception(EXCEPTION_RECORD *record, CONTEXT *context, DWORD code) {
  RtlCaptureContext(context);
  *record = (EXCEPTION_RECORD){.ExceptionCode = code, .ExceptionAddress = (void *)context->Eip};
}

// --- Exceptions

static LONG WINAPI on_unhandled(EXCEPTION_POINTERS *exception) {
  static volatile DWORD thread_in_next_filter;
  DWORD thread = GetCurrentThreadId();
  BOOL is_nested = thread == thread_in_next_filter;
  if (!ending) ask_for_report((Fault){exception, .wants_dump = !is_nested});
  // The game's own filter has crashed, and would again.
  if (is_nested) return EXCEPTION_CONTINUE_SEARCH;

  thread_in_next_filter = thread;
  InterlockedIncrement(&frames.crashed);
  LPTOP_LEVEL_EXCEPTION_FILTER next = next_filter;
  LONG verdict = next ? next(exception) : EXCEPTION_CONTINUE_SEARCH;
  // Windows may show a dialog next.
  if (verdict == EXCEPTION_CONTINUE_EXECUTION) InterlockedDecrement(&frames.crashed);
  thread_in_next_filter = 0;
  reporter_ask(NULL);
  return verdict;
}

// The game's filter goes behind ours instead of replacing it.
static LPTOP_LEVEL_EXCEPTION_FILTER WINAPI set_filter(LPTOP_LEVEL_EXCEPTION_FILTER filter) {
  return InterlockedExchangePointer((void **)&next_filter, filter);
}

static void install_filter(void) {
  // With a CrashDumps folder, the ASI loader turns kernel32's function into one that does nothing.
  __typeof__(set_filter) *set = (void *)GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "SetUnhandledExceptionFilter");
  next_filter = (set ? set : SetUnhandledExceptionFilter)(on_unhandled);
  image_patch_imports(GetModuleHandleW(NULL), (ImportPatch[]){{"SetUnhandledExceptionFilter", set_filter}, {0}});
}

// --- The C runtimes

// One end leads to the next: a pure call to abort(), and abort() perhaps to the filter.
static void report_end(DWORD code, const char *cause) {
  if (InterlockedExchange(&ending, TRUE)) return;
  InterlockedIncrement(&frames.crashed);
  EXCEPTION_RECORD record;
  CONTEXT context;
  make_up_exception(&record, &context, code);
  ask_for_report((Fault){&(EXCEPTION_POINTERS){&record, &context}, cause, .wants_dump = TRUE});
}

static void on_abort(int signal) {
  (void)signal;
  report_end(FATAL_APP_EXIT, "abort() was called, directly or by std::terminate");
}

static void on_pure_call(void) { report_end(FATAL_APP_EXIT, "pure virtual function call"); }

// Returning would let the caller go on, where without a handler the process ends.
static void on_invalid_parameter(void) {
  report_end(INVALID_PARAMETER, NULL);
  TerminateProcess(GetCurrentProcess(), INVALID_PARAMETER);
}

// A handler that someone else has set stays, since it may be meant to keep the game alive.
static void offer_handler(HMODULE runtime, const char *setter, void *handler) {
  void *(*set)(void *) = (void *)GetProcAddress(runtime, setter);
  void *earlier = set ? set(handler) : NULL;
  if (earlier) set(earlier);
}

void crash_guard_c_runtimes(void) {
  static const wchar_t *const names[] = {L"msvcrt",   L"msvcr71",  L"msvcr80",  L"msvcr90",
                                         L"msvcr100", L"msvcr110", L"msvcr120", L"ucrtbase"};
  for (size_t index = 0; index < ARRAYSIZE(names); index++) {
    HMODULE runtime = GetModuleHandleW(names[index]);
    if (!runtime) continue;
    __typeof__(signal) *set_signal = (void *)GetProcAddress(runtime, "signal");
    void (*earlier)(int) = set_signal ? set_signal(SIGABRT, on_abort) : SIG_DFL;
    if (earlier != SIG_DFL && earlier != SIG_ERR) set_signal(SIGABRT, earlier);
    offer_handler(runtime, "_set_purecall_handler", on_pure_call);
    // In Windows' own msvcrt an invalid parameter is not fatal.
    if (index > 0) offer_handler(runtime, "_set_invalid_parameter_handler", on_invalid_parameter);
  }
}

// --- Melange's runtime

// No dump, which would hold up a game that is about to go on.
static void on_runtime_death(EXCEPTION_POINTERS *exception) {
  // Copies, since this thread does not wait for a late report.
  static EXCEPTION_RECORD record;
  static CONTEXT context;
  static EXCEPTION_POINTERS copy = {&record, &context};
  if (exception) record = *exception->ExceptionRecord, context = *exception->ContextRecord;
  else make_up_exception(&record, &context, FATAL_APP_EXIT);
  ask_for_report((Fault){&copy, exception ? NULL : "Node tried to end the process", .in_runtime = TRUE});
}

void crash_install(void) {
  exceptions_watch();
  install_filter();
  crash_guard_c_runtimes();
  host->before_death = on_runtime_death;
}
