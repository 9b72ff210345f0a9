#include "reporter.h"
#include "../../host/shared/teb.h"
#include "address_space.h"
#include "dump.h"
#include "frames.h"
#include "shared.h"
#include "text.h"
#include "watchdog.h"

enum {
  STACK_BYTES = 256 << 10,
  TICK_MS = 100,
  TICKS_PER_SPACE_CHECK = 20,
  // The crashed thread may hold a lock that the report needs.
  PATIENCE_MS = 30000,
  FULL_DUMP_PATIENCE_MS = 900000,
  // For a game that is to go on, while the reporter may be busy with a hang's dump.
  BRIEF_PATIENCE_MS = 2000,
};

Path reporter_snapshot_path;

static HANDLE thread, game_thread, asked, answered;
static DWORD thread_id;
static SRWLOCK one_at_a_time = SRWLOCK_INIT;
static Fault asked_about;
static BOOL answer_owed;  // to a thread that has tired of waiting

static void answer(void) {
  if (asked_about.exception) report_fault(&asked_about);
  report_waiting_lines();
}

static BOOL is_down(int key) { return GetAsyncKeyState(key) < 0; }

// Polled here, and not by the overlay, since it is wanted when the game has frozen.
static BOOL hotkey_pressed(void) {
  static BOOL was_down;
  DWORD foreground = 0;
  BOOL held = is_down(VK_CONTROL) && is_down(VK_SHIFT);
  // The low bit tells of a press that came and went since the last look.
  SHORT key = GetAsyncKeyState(VK_F12);
  BOOL pressed = held && key && !was_down;
  was_down = key < 0;
  if (pressed) GetWindowThreadProcessId(GetForegroundWindow(), &foreground);
  return foreground == GetCurrentProcessId();
}

static void take_snapshot(void) { report_main_thread("WARN", "SNAPSHOT", L"snapshot", reporter_snapshot_path); }

// Wine ends a thread that overflows its stack a second time, as the game's filter may. Melange's threads would
// then keep a process alive that has no game left in it.
static void end_if_orphaned(void) {
  if (!frames.crashed || WaitForSingleObject(game_thread, 0) != WAIT_OBJECT_0) return;
  report_waiting_lines();
  TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
}

static void tick(void) {
  static DWORD ticks;
  end_if_orphaned();
  DWORD wanted = shared->snapshots_asked;
  if (wanted != shared->snapshots_done || (shared->hotkey && hotkey_pressed())) take_snapshot();
  shared->snapshots_done = wanted;
  watchdog_tick();
  if (++ticks % TICKS_PER_SPACE_CHECK == 0) address_space_check();
}

static void *resume[5];
static DWORD own_fault;

static EXCEPTION_DISPOSITION on_own_fault(EXCEPTION_RECORD *record, SehFrame *frame, CONTEXT *context, void *unused) {
  (void)frame, (void)context, (void)unused;
  if (seh_is_unwinding(record) || record->ExceptionCode >> 30 != 3) return ExceptionContinueSearch;
  own_fault = record->ExceptionCode;
  __builtin_longjmp(resume, 1);
}

// Memory can vanish under a report, and a snapshot must not be what crashes the game.
__attribute__((noinline)) static void attempt(void (*job)(void)) {
  SehFrame frame;
  if (__builtin_setjmp(resume)) {
    seh_pop(&frame);
    shared->snapshots_done = shared->snapshots_asked;
    text_log_line("ERROR", "A report was cut short by exception %08lx.", own_fault);
    return;
  }
  seh_push(&frame, on_own_fault);
  job();
  seh_pop(&frame);
}

__attribute__((noreturn)) static DWORD WINAPI serve(void *unused) {
  (void)unused;
  dump_prepare();
  for (;;) {
    BOOL is_asked = WaitForSingleObject(asked, TICK_MS) == WAIT_OBJECT_0;
    attempt(is_asked ? answer : tick);
    if (is_asked) SetEvent(answered);
  }
}

BOOL reporter_start(void) {
  game_thread = OpenThread(SYNCHRONIZE, FALSE, host->game_thread);
  asked = CreateEventW(NULL, FALSE, FALSE, NULL);
  answered = CreateEventW(NULL, FALSE, FALSE, NULL);
  if (asked && answered) thread = CreateThread(NULL, STACK_BYTES, serve, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, &thread_id);
  return thread != NULL;
}

static DWORD patience_for(const Fault *fault) {
  if (!fault || fault->in_runtime) return BRIEF_PATIENCE_MS;
  return shared->full_dumps ? FULL_DUMP_PATIENCE_MS : PATIENCE_MS;
}

static void await_answer(DWORD patience) {
  DWORD outcome = WaitForMultipleObjects(2, (HANDLE[]){answered, thread}, FALSE, patience);
  answer_owed = outcome == WAIT_TIMEOUT;
  // ExitProcess has ended every other thread, and a DLL has crashed as it was unloaded.
  if (outcome == WAIT_OBJECT_0 + 1) {
    asked_about.wants_dump = FALSE;
    answer();
  }
}

void reporter_ask(const Fault *fault) {
  if (GetCurrentThreadId() == thread_id) return;
  AcquireSRWLockExclusive(&one_at_a_time);
  if (answer_owed) await_answer(patience_for(fault));
  if (!answer_owed) {
    asked_about = fault ? *fault : (Fault){0};
    SetEvent(asked);
    await_answer(patience_for(fault));
  }
  ReleaseSRWLockExclusive(&one_at_a_time);
}
