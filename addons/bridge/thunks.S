#include "thunks.h"
.intel_syntax noprefix
.text

// Reached by `push token; jmp hook_entry`. The token is a Site's address or a leave slot.
// Registers and flags come back as on_hook left them, and execution goes on at the address it returns.
.globl _hook_entry
_hook_entry:
  lea esp, [esp - STACK_GAP]
  pushfd
  pushad
  cld
  mov ebx, esp
  lea eax, [ebx + 36 + STACK_GAP + 4]
  mov [ebx + 12], eax
  and esp, -16
  sub esp, 8
  push [eax - 4]
  push ebx
  call _on_hook
  // popad skips esp, so the way out is built just under the stack pointer that was asked for.
  mov ecx, [ebx + 12]
  sub ecx, 8
  mov [ecx + 4], eax
  mov eax, [ebx + 32]
  mov [ecx], eax
  mov [ebx + 32], ecx
  mov esp, ebx
  popad
  pop esp
  popfd
  ret

.globl _leave_stubs
_leave_stubs:
.set slot, 0
.rept MAX_LEAVES
  .byte 0x68  // push and jmp, spelled out to keep their long forms
  .long slot
  .byte 0xe9
  .long _hook_entry - . - 4
  .set slot, slot + 1
.endr

// void call_native(CallRecord *record, CallRegisters *registers)
// Serves every convention: the callee may pop what it likes, and `popped` tells how much it did.
.globl _call_native
_call_native:
  push ebp
  mov ebp, esp
  push ebx
  push esi
  push edi
  mov ebx, [ebp + 8]
  mov ecx, [ebx + 4]
  lea eax, [ecx * 4 + 64]  // slack, for a callee that pops more than was declared
  sub esp, eax
  and esp, -16
  jecxz 2f
1:
  mov eax, [ebx + 8 + ecx * 4]
  mov [esp + ecx * 4 - 4], eax
  dec ecx
  jnz 1b
2:
  mov esi, esp
  mov edi, [ebp + 12]
  mov ecx, [edi]
  mov edx, [edi + 4]
  call [ebx]
  mov [ebx + 8], eax
  mov [edi + 4], edx
  mov eax, esp
  sub eax, esi
  mov [edi + 8], eax
  lea esp, [ebp - 12]
  pop edi
  pop esi
  pop ebx
  pop ebp
  ret

// void unwind_to(SehFrame *frame, EXCEPTION_RECORD *record). RtlUnwind does not keep the callee-saved registers.
.globl _unwind_to
_unwind_to:
  push ebp
  mov ebp, esp
  push ebx
  push esi
  push edi
  push 0
  push [ebp + 12]
  push offset 1f
  push [ebp + 8]
  call _RtlUnwind@16
1:
  lea esp, [ebp - 12]
  pop edi
  pop esi
  pop ebx
  pop ebp
  ret
