#include "stack.h"
#include "memory.h"

enum { MAX_CALLS = 32 };

void stack_sample_at(StackSample *sample, const CONTEXT *context) {
  sample->context = *context;
  DWORD top = context->Esp & ~3;
  // After an overflow the stack pointer may lie in the guard page, under the first word that was written.
  if (!memory_copy(sample->words, top, sizeof(DWORD))) top = (top | 0xfff) + 1;
  // What lies past the stack's own allocation is someone else's.
  MEMORY_BASIC_INFORMATION region = {0};
  VirtualQuery((void *)top, &region, sizeof region);
  size_t length = min(sizeof sample->words, (DWORD)region.BaseAddress + region.RegionSize - top);
  sample->count = memory_copy(sample->words, top, length) / sizeof(DWORD);
}

BOOL stack_sample_thread(StackSample *sample, HANDLE thread) {
  CONTEXT context = {.ContextFlags = CONTEXT_FULL};
  if (SuspendThread(thread) == (DWORD)-1) return FALSE;
  BOOL found = GetThreadContext(thread, &context);
  if (found) stack_sample_at(sample, &context);
  ResumeThread(thread);
  return found;
}

// The length of `call r/m32`, from the two bytes after its opcode.
static int indirect_call_length(BYTE mod_rm, BYTE sib) {
  int mode = mod_rm >> 6;
  if ((mod_rm & 0x38) != 0x10) return 0;
  if (mode == 3) return 2;
  BOOL has_sib = (mod_rm & 7) == 4;
  BOOL is_absolute = mode == 0 && ((has_sib ? sib : mod_rm) & 7) == 5;
  return 2 + has_sib + (mode == 2 || is_absolute ? 4 : mode);
}

static BOOL follows_a_call(DWORD address) {
  enum { LONGEST = 7 };
  BYTE code[LONGEST + 1] = {0};
  if (!memory_is_code(address) || memory_copy(code, address - LONGEST, LONGEST) != LONGEST) return FALSE;
  if (code[LONGEST - 5] == 0xe8) return TRUE;
  for (int length = 2; length <= LONGEST; length++) {
    const BYTE *call = code + LONGEST - length;
    if (call[0] == 0xff && indirect_call_length(call[1], call[2]) == length) return TRUE;
  }
  return FALSE;
}

void stack_describe(Text *text, const StackSample *sample) {
  const CONTEXT *cpu = &sample->context;
  text_add(text, "eax=%08lx ebx=%08lx ecx=%08lx edx=%08lx esi=%08lx edi=%08lx\n", cpu->Eax, cpu->Ebx, cpu->Ecx, cpu->Edx,
           cpu->Esi, cpu->Edi);
  text_add(text, "eip=%08lx esp=%08lx ebp=%08lx eflags=%08lx\n", cpu->Eip, cpu->Esp, cpu->Ebp, cpu->EFlags);
  text_add(text, "call stack (return addresses found on the stack; some may be stale):\n  ");
  memory_describe(text, cpu->Eip);
  DWORD last = 0;
  for (size_t index = 0, calls = 0; index < sample->count && calls < MAX_CALLS; index++) {
    if (sample->words[index] == last || !follows_a_call(sample->words[index])) continue;
    text_add(text, "\n  ");
    memory_describe(text, last = sample->words[index]);
    calls++;
  }
  text_add(text, "\n");
}
