#include "report.h"
#include "address_space.h"
#include "dump.h"
#include "exceptions.h"
#include "frames.h"
#include "last_crash.h"
#include "memory.h"
#include "shared.h"
#include "stack.h"

enum { SAMPLES = 6, SAMPLE_INTERVAL_MS = 30 };

static Text text;
static StackSample sample;

static void rescue(WaitingLines *lines, const wchar_t *path) {
  DWORD from = lines->rescued, to = lines->length;
  if (to <= from) return;
  lines->rescued = to;
  append_to_file(path, lines->bytes + from, to - from);
}

void report_waiting_lines(void) {
  shared->rescued_records = shared->waiting_records;
  rescue(&shared->text, host->log_file);
  rescue(&shared->events, places.events_file);
}

static void add_running(void) {
  DWORD module = shared->running[0], mod = shared->running[1];
  text_add(&text, "running on the main thread: ");
  if (host->dead) text_add(&text, "the game's own code; Melange had already stopped");
  else if (mod) text_add(&text, "mod %s", shared->names + mod);
  else if (module) text_add(&text, "module %s", shared->names + module);
  else text_add(&text, host->on_node_fiber ? "Melange, outside any module or mod" : "the game's own code");
  text_add(&text, "\n");
}

static void add_thread(DWORD thread) {
  text_add(&text, "thread %lu (%s), frame %lu\n", thread, thread == host->game_thread ? "main" : "not the main one",
           frames.count);
}

static void add_address_space(void) {
  address_space_describe(&text, address_space_measure());
  text_add(&text, "\n");
}

static void add_place(DWORD code, DWORD address) {
  text_add(&text, "exception %08lx at ", code);
  memory_describe(&text, address);
}

static void add_cause(const EXCEPTION_RECORD *record, const char *cause) {
  if (!cause) cause = exception_name(record->ExceptionCode);
  if (!cause) return;
  text_add(&text, "%s", cause);
  if (record->ExceptionCode == EXCEPTION_ACCESS_VIOLATION && record->NumberParameters >= 2) {
    ULONG_PTR access = record->ExceptionInformation[0];
    text_add(&text, ": %s address %08lx", access == 0 ? "reading" : access == 1 ? "writing" : "executing",
             record->ExceptionInformation[1]);
  }
  text_add(&text, "\n");
}

static void add_stack(const CONTEXT *context) {
  stack_sample_at(&sample, context);
  stack_describe(&text, &sample);
}

static void add_first_fault(const FirstFault *first) {
  text_add(&text, "FIRST FAULT (usually the real bug): ");
  add_place(first->record.ExceptionCode, (DWORD)first->record.ExceptionAddress);
  text_add(&text, "\n");
  add_cause(&first->record, NULL);
  add_stack(&first->context);
}

static void add_earlier_exception(const Fault *fault) {
  PastException earlier;
  if (!exceptions_find_earlier(&earlier, fault->thread, fault->exception->ExceptionRecord)) return;
  text_add(&text, "an earlier exception on this thread, %lu ms before (it was handled; may be unrelated): ",
           GetTickCount() - earlier.time);
  add_place(earlier.code, earlier.address);
  text_add(&text, "\n");
}

void report_fault(const Fault *fault) {
  static FirstFault first;
  const EXCEPTION_RECORD *record = fault->exception->ExceptionRecord;
  BOOL in_handler = !fault->in_runtime && exceptions_find_first(&first, fault->chain, record);
  last_crash_note(fault->in_runtime ? "fault" : "crash");
  report_waiting_lines();
  text.length = 0;
  text_add(&text, fault->in_runtime ? "==== MELANGE FAULT: " : "==== CRASH: ");
  add_place(record->ExceptionCode, (DWORD)record->ExceptionAddress);
  text_add(&text, " [%s]\n",
           fault->in_runtime ? "contained: the game plays on"
           : in_handler      ? "handler fault: raised while an earlier exception was being handled"
                             : "first fault");
  add_cause(record, fault->cause);
  add_thread(fault->thread);
  add_running();
  add_stack(fault->exception->ContextRecord);
  if (in_handler) add_first_fault(&first);
  else if (!fault->in_runtime) add_earlier_exception(fault);
  add_address_space();
  text_log(fault->in_runtime ? "ERROR" : "FATAL", &text);
  Path path;
  if (fault->wants_dump) dump_write(&(Dump){L"crash", fault->thread, fault->exception, &text}, path);
}

// One address throughout is a wait; a few that repeat are a loop.
static void add_samples(HANDLE thread) {
  text_add(&text, "where it was every %d ms:", SAMPLE_INTERVAL_MS);
  for (int index = 0; index < SAMPLES; index++) {
    Sleep(SAMPLE_INTERVAL_MS);
    if (!stack_sample_thread(&sample, thread)) break;
    text_add(&text, "\n  ");
    memory_describe(&text, sample.context.Eip);
  }
  text_add(&text, "\n");
}

void report_main_thread(const char *level, const char *headline, const wchar_t *kind, Path dump) {
  HANDLE thread = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT | THREAD_QUERY_INFORMATION, FALSE, host->game_thread);
  text.length = 0;
  text_add(&text, "==== %s\n", headline);
  add_thread(host->game_thread);
  add_running();
  if (thread && stack_sample_thread(&sample, thread)) {
    stack_describe(&text, &sample);
    add_samples(thread);
  } else {
    text_add(&text, "its registers cannot be read: Win32 error %lu\n", GetLastError());
  }
  if (thread) CloseHandle(thread);
  add_address_space();
  text_log(level, &text);
  if (kind) dump_write(&(Dump){kind, host->game_thread, NULL, &text}, dump);
}
