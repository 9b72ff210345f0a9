// A thread's registers and a guess at its calls. The game has no symbols and omits frame pointers.
#pragma once
#include "text.h"

typedef struct {
  CONTEXT context;
  size_t count;
  DWORD words[8192];
} StackSample;

// Of a thread that stands still at `context`.
void stack_sample_at(StackSample *sample, const CONTEXT *context);
// Of another thread, which is stopped for the moment of the copy.
BOOL stack_sample_thread(StackSample *sample, HANDLE thread);
void stack_describe(Text *text, const StackSample *sample);
