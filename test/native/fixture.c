// A 32-bit program with functions of every shape, for the checks in checks/ to call and hook.
// It loads the shipped melange.asi, and runs with an unusual floating-point state so that a leak either way shows.
#include <setjmp.h>
#include <stdint.h>
#include <string.h>
#include "../../host/shared/teb.h"

#define EXPORT __declspec(dllexport) __attribute__((noipa))
#define DATA __declspec(dllexport) volatile

DATA int calls;  // how often an original ran

EXPORT int sub_cdecl(int a, int b) { return calls++, a - b; }
EXPORT int __stdcall sub_stdcall(int a, int b) { return calls++, a - b; }
EXPORT int __thiscall sub_thiscall(int a, int b) { return calls++, a - b; }
EXPORT int __fastcall sub_fastcall(int a, int b) { return calls++, a - b; }
EXPORT double __fastcall mixed(float a, int b, double c, int d, int e) { return calls++, a + b + c + d + e; }
EXPORT float half(float value) { return calls++, value / 2; }
EXPORT uint64_t __stdcall twice(uint64_t value) { return calls++, value * 2; }
EXPORT int read_through(const int *pointer) { return calls++, *pointer; }
EXPORT int invoke(int (*function)(int), int argument) { return calls++, function(argument) + 1000; }
EXPORT int recurse(int depth) {
  volatile int kept = depth;
  return calls++, depth ? recurse(depth - 1) + 1 + kept - depth : 0;
}
EXPORT int text_length(const char *text) { return calls++, strlen(text); }
EXPORT int message_id(const uint16_t *message) { return calls++, message ? message[2] : -1; }
EXPORT int use_import(void) { return lstrlenA("four"); }
EXPORT int keeps_last_error(void) {
  SetLastError(1234);
  sub_cdecl(1, 1);
  return GetLastError();
}

static int __thiscall method(const int *self, int amount) { return calls++, self[1] + amount; }
__declspec(dllexport) void *const vtable[] = {0, method};
EXPORT int call_method(int amount) {
  static const void *volatile object[] = {vtable, (void *)40};
  return ((__typeof__(method) *volatile *)object[0])[1]((const int *)object, amount);
}

// --- Exceptions

DATA int unwound;
static jmp_buf escape;

typedef struct {
  SehFrame frame;
  void *resume[5];
} Catcher;

static EXCEPTION_DISPOSITION catch_ours(EXCEPTION_RECORD *record, SehFrame *frame, CONTEXT *context, void *unused) {
  (void)context, (void)unused;
  if (seh_is_unwinding(record) || record->ExceptionCode != 0xe0000001) return ExceptionContinueSearch;
  __builtin_longjmp(((Catcher *)frame)->resume, 1);
}

static EXCEPTION_DISPOSITION finally(EXCEPTION_RECORD *record, SehFrame *frame, CONTEXT *context, void *unused) {
  (void)frame, (void)context, (void)unused;
  if (seh_is_unwinding(record)) unwound++;
  return ExceptionContinueSearch;
}

EXPORT int raise_error(int really) {
  SehFrame frame;
  seh_push(&frame, finally);
  if (really) RaiseException(0xe0000001, 0, 0, NULL);
  seh_pop(&frame);
  return 1;
}

EXPORT int catch_error(int really) {
  Catcher catcher;
  volatile int result = 77;
  if (!__builtin_setjmp(catcher.resume)) {
    seh_push(&catcher.frame, catch_ours);
    result = raise_error(really);
  }
  seh_pop(&catcher.frame);
  return result;
}

EXPORT int jump_out(int value) {
  if (value) longjmp(escape, value);
  return calls++, 0;
}

EXPORT int catch_jump(int (*function)(int)) {
  int value = setjmp(escape);
  return value ? value : function(55) - 1;
}

// --- The process's own state

static LONG WINAPI our_filter(EXCEPTION_POINTERS *exception) { ExitProcess(exception->ExceptionRecord->ExceptionCode); }
static HANDLE standard_output;

EXPORT int process_is_untouched(void) {
  wchar_t value[8];
  return SetUnhandledExceptionFilter(our_filter) == our_filter && GetErrorMode() == SEM_NOALIGNMENTFAULTEXCEPT &&
         GetStdHandle(STD_OUTPUT_HANDLE) == standard_output && GetEnvironmentVariableW(L"NODE_OPTIONS", value, 8) &&
         !GetEnvironmentVariableW(L"NODE_SKIP_PLATFORM_CHECK", value, 8);
}

// --- Another thread

DATA int hammering, wrong_results;

static DWORD WINAPI call_once(void *text) { return text_length(text); }

EXPORT int length_on_another_thread(void) {
  char text[] = "from afar";
  DWORD result;
  HANDLE thread = CreateThread(NULL, 0, call_once, text, 0, NULL);
  WaitForSingleObject(thread, INFINITE);
  GetExitCodeThread(thread, &result);
  CloseHandle(thread);
  SecureZeroMemory(text, sizeof text);
  return result;
}

static DWORD WINAPI hammer(void *function) {
  while (hammering) wrong_results += ((int (*)(int))function)(7) != 8;
  return 0;
}

EXPORT void start_hammering(void *function) {
  hammering = 1;
  CloseHandle(CreateThread(NULL, 0, hammer, function, 0, NULL));
}

// --- The main loop runs what the checks ask for, so that hooks are reached with no JavaScript on any stack.

DATA struct {
  int (*function)(int);
  int argument, result;
} errand;

EXPORT void frame(void) { calls += 0; }

int main(void) {
  uint16_t control = 0x0c7f;  // single precision, towards zero
  uint32_t mxcsr = 0xffc0;    // towards zero, denormals flushed
  __asm__ volatile("fldcw %0; ldmxcsr %1" : : "m"(control), "m"(mxcsr));
  SetUnhandledExceptionFilter(our_filter);
  SetErrorMode(SEM_NOALIGNMENTFAULTEXCEPT);
  standard_output = GetStdHandle(STD_OUTPUT_HANDLE);

  ((void (*)(void))GetProcAddress(LoadLibraryA("melange.asi"), "InitializeASI"))();
  for (DWORD started = GetTickCount(); GetTickCount() - started < 40000; Sleep(1)) {
    if (errand.function) {
      errand.result = errand.function(errand.argument);
      errand.function = NULL;
    }
    frame();
  }
  return 3;
}
