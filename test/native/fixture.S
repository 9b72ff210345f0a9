// The parts of the fixture whose exact instructions matter.
.intel_syntax noprefix
.macro export name
  .section .drectve
  .ascii " -export:\name"
  .text
  .globl _\name
  _\name:
.endm

// int balance(function): calls function(9, 4) as cdecl with ecx = 9, edx = 4. Returns the bytes popped, or -1 if a
// register that the callee must keep has changed. eax is kept in `balance_result`.
export balance
  push ebp
  push ebx
  push esi
  push edi
  mov eax, [esp + 20]
  mov ebx, 0x11111111
  mov esi, 0x22222222
  mov edi, 0x33333333
  mov ecx, 9
  mov edx, 4
  push 4
  push 9
  mov ebp, esp
  call eax
  mov [_balance_result], eax
  mov eax, esp
  sub eax, ebp
  add ebx, esi
  cmp ebx, edi
  je 1f
  mov eax, -1
1:
  lea esp, [ebp + 8]
  pop edi
  pop esi
  pop ebx
  pop ebp
  ret

// int keeps_floats(): fills the x87 stack and the SSE registers, passes `float_site`, and returns 1 if the whole
// floating-point state and the flags are as they were.
export keeps_floats
  push esi
  push edi
  fldpi
  fldl2e
  fld1
  fldln2
  fldlg2
  fldl2t
  fldz
  fldpi
  pcmpeqd xmm0, xmm0
  movd xmm3, esp
  pcmpeqd xmm7, xmm7
  fxsave [state_before]
  stc
  std
export float_site
  mov eax, 0
  pushfd
  pop edx
  cld
  fxsave [state_after]
  emms
  and edx, 0x401
  cmp edx, 0x401
  jne 1f
  // All but the address of the last x87 instruction, at 6 to 24, which some processors do not restore.
  mov esi, offset state_before
  mov edi, offset state_after
  mov ecx, 6
  repe cmpsb
  jne 1f
  add esi, 18
  add edi, 18
  mov ecx, 288 - 24
  repe cmpsb
  sete al
1:
  pop edi
  pop esi
  ret

// Control word in the high half, MXCSR's control bits in the low.
export float_controls
  push 0
  stmxcsr [esp]
  fnstcw [esp + 2]
  pop eax
  and eax, ~0x3f
  ret

// int x87_depth_after(function): how many x87 registers are in use after function(8.0f) has returned.
export x87_depth_after
  push 0x41000000
  call [esp + 8]
  add esp, 4
  fxsave [state_after]
  emms
  movzx eax, byte ptr [state_after + 4]
  popcnt eax, eax
  ret

// int sign(value), which starts with a short branch
export short_branch
  cmp dword ptr [esp + 4], 0
export branch_site
  jl 1f
  mov eax, 1
  ret
1:
  mov eax, -1
  ret

// int plus_one(value), whose first instruction is a relative call
export starts_with_call
  call 1f
  add eax, [esp + 4]
  ret
1:
  mov eax, 1
  ret

// One instruction under the jump, so that no thread can be caught in the middle.
export plus_one
  mov eax, 1
  add eax, [esp + 4]
  ret

export tail_call
  {disp32} jmp _plus_one

// int pushes_and_calls(value): pushes its argument and calls a stdcall function that doubles it.
export pushes_and_calls
  mov eax, [esp + 4]
  push eax
export call_site
  call 1f
export after_call_site
  ret
1:
  add eax, eax
  ret 4

export too_short
  ret
  mov eax, 5
  ret

.data
.section .drectve
.ascii " -export:balance_result,data"
.data
.globl _balance_result
_balance_result: .long 0
.balign 16
state_before: .space 512
state_after: .space 512
