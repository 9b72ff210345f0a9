#include "containment.h"
#include <stdlib.h>
#include "../shared/image.h"
#include "fiber.h"
#include "report.h"

enum { THREAD_STACK_BYTES = 2 << 20, DEATH_CHECK_MS = 250 };

// --- Ways to end the process

static void WINAPI exit_process(UINT code) { fiber_abandon(L"exit code %lu", code, 0); }

static BOOL WINAPI terminate_process(HANDLE process, UINT code) {
  if (GetProcessId(process) == GetCurrentProcessId()) exit_process(code);
  return TerminateProcess(process, code);
}

// A fast-fail cannot be caught. Without it the C runtime calls the filter below.
static BOOL WINAPI has_processor_feature(DWORD feature) {
  return feature != PF_FASTFAIL_AVAILABLE && IsProcessorFeaturePresent(feature);
}

// koffi calls this too, for a fault on its own stack.
static LONG WINAPI unhandled_exception(EXCEPTION_POINTERS *exception) {
  return fiber_on_unhandled(exception->ExceptionRecord, NULL, exception->ContextRecord, NULL);
}

// --- State of the whole process

static DWORD WINAPI keep_setting(DWORD value) {
  (void)value;
  return 0;
}

static BOOL WINAPI keep_handler_or_handle(DWORD first, DWORD second) {
  (void)first, (void)second;
  return TRUE;
}

// For a fatal error's backtrace Node would load every DLL's symbols, which can use up the game's address space.
// dbghelp also serves only one thread, and the crash reporter's may be in it.
static BOOL WINAPI refuse_symbols(HANDLE process, const char *path, BOOL invade) {
  (void)process, (void)path, (void)invade;
  return FALSE;
}

// The game may have no standard handles, or pipes that Node cannot use.
static HANDLE WINAPI get_standard_handle(DWORD which) {
  static HANDLE input;
  if (which != STD_INPUT_HANDLE) return text_log.handle;
  if (!input) input = CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
  return input;
}

// The C runtime would otherwise adopt the descriptors of whatever started the game.
static void WINAPI get_startup_info(STARTUPINFOW *info) { *info = (STARTUPINFOW){.cb = sizeof *info}; }

// --- Threads

typedef struct {
  LPTHREAD_START_ROUTINE routine;
  void *argument;
} ThreadStart;

static DWORD WINAPI run_thread(void *allocated) {
  ThreadStart start = *(ThreadStart *)allocated;
  free(allocated);
  SehFrame base;
  seh_push(&base, fiber_on_unhandled);
  DWORD result = start.routine(start.argument);
  seh_pop(&base);
  return result;
}

static HANDLE WINAPI create_thread(SECURITY_ATTRIBUTES *security, SIZE_T stack, LPTHREAD_START_ROUTINE routine,
                                   void *argument, DWORD flags, DWORD *id) {
  (void)stack;  // Node asks for 8 MB, out of an address space that the game nearly fills
  ThreadStart *start = malloc(sizeof *start);
  if (!start) return NULL;
  *start = (ThreadStart){routine, argument};
  HANDLE thread = CreateThread(security, THREAD_STACK_BYTES, run_thread, start, flags | STACK_SIZE_PARAM_IS_A_RESERVATION, id);
  if (!thread) free(start);
  return thread;
}

// --- Waits: the game's thread must not wait for good on a thread of Node's that has died.

static BOOL is_endless_on_game_thread(DWORD milliseconds) {
  return milliseconds == INFINITE && GetCurrentThreadId() == host.game_thread;
}

static void leave_if_dead(void) {
  if (host.dead && host.on_node_fiber) fiber_abandon(NULL, 0, 0);
}

static DWORD WINAPI wait_for_object(HANDLE object, DWORD milliseconds) {
  if (!is_endless_on_game_thread(milliseconds)) return WaitForSingleObject(object, milliseconds);
  DWORD result;
  while ((result = WaitForSingleObject(object, DEATH_CHECK_MS)) == WAIT_TIMEOUT) leave_if_dead();
  return result;
}

// A timeout is passed off as a spurious wake-up, which every user of a condition variable allows for.
static BOOL WINAPI wait_with_section(CONDITION_VARIABLE *condition, CRITICAL_SECTION *section, DWORD milliseconds) {
  if (!is_endless_on_game_thread(milliseconds)) return SleepConditionVariableCS(condition, section, milliseconds);
  if (!SleepConditionVariableCS(condition, section, DEATH_CHECK_MS)) leave_if_dead();
  return TRUE;
}

static BOOL WINAPI wait_with_lock(CONDITION_VARIABLE *condition, SRWLOCK *lock, DWORD milliseconds, ULONG flags) {
  if (!is_endless_on_game_thread(milliseconds)) return SleepConditionVariableSRW(condition, lock, milliseconds, flags);
  if (!SleepConditionVariableSRW(condition, lock, DEATH_CHECK_MS, flags)) leave_if_dead();
  return TRUE;
}

static const ImportPatch patches[] = {
    {"ExitProcess", exit_process},
    {"TerminateProcess", terminate_process},
    {"IsProcessorFeaturePresent", has_processor_feature},
    {"UnhandledExceptionFilter", unhandled_exception},
    {"SetErrorMode", keep_setting},
    {"SetUnhandledExceptionFilter", keep_setting},
    {"SetConsoleCtrlHandler", keep_handler_or_handle},
    {"SetStdHandle", keep_handler_or_handle},
    {"SymInitialize", refuse_symbols},
    {"GetStdHandle", get_standard_handle},
    {"GetStartupInfoW", get_startup_info},
    {"CreateThread", create_thread},
    {"WaitForSingleObject", wait_for_object},
    {"SleepConditionVariableCS", wait_with_section},
    {"SleepConditionVariableSRW", wait_with_lock},
    {0},
};

void contain(HMODULE module) { image_patch_imports(module, patches); }
