// The thread's own block, and frames on its chain of exception handlers, which MinGW has no syntax for.
#pragma once
#include <windows.h>

enum {
  TEB_EXCEPTION_LIST = 0x00,
  TEB_STACK_LIMIT = 0x08,
  TEB_FIBER = 0x10,
  TEB_THREAD_ID = 0x24,
  TEB_PEB = 0x30,
  TEB_LAST_ERROR = 0x34,
  TEB_STACK_BOTTOM = 0xe0c,
};

static inline DWORD teb_read(DWORD offset) {
  DWORD value;
  __asm__ volatile("mov %%fs:(%1), %0" : "=r"(value) : "r"(offset) : "memory");
  return value;
}

static inline void teb_write(DWORD offset, DWORD value) {
  __asm__ volatile("mov %0, %%fs:(%1)" : : "r"(value), "r"(offset) : "memory");
}

typedef struct SehFrame SehFrame;
typedef EXCEPTION_DISPOSITION (*SehHandler)(EXCEPTION_RECORD *, SehFrame *, CONTEXT *, void *);
struct SehFrame {
  DWORD next;
  SehHandler handler;
};

static inline void seh_push(SehFrame *frame, SehHandler handler) {
  frame->next = teb_read(TEB_EXCEPTION_LIST);
  frame->handler = handler;
  teb_write(TEB_EXCEPTION_LIST, (DWORD)frame);
}

static inline void seh_pop(const SehFrame *frame) { teb_write(TEB_EXCEPTION_LIST, frame->next); }

static inline BOOL seh_is_unwinding(const EXCEPTION_RECORD *record) {
  return (record->ExceptionFlags & (EXCEPTION_UNWINDING | EXCEPTION_EXIT_UNWIND)) != 0;
}
