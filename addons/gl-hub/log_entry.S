.intel_syntax noprefix
.text

.globl _log_entry
_log_entry:
  push esp
  push eax
  call _log_call
  add esp, 8
  jmp eax
