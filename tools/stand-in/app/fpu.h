// Notices code that leaves the floating-point state changed. Like the real game, it repairs nothing.
#pragma once
#include "app/stats.h"

// The x87 control word and the control bits of MXCSR.
static inline uint64_t fpu_state(void) {
  u16 control;
  u32 mxcsr;
  __asm__ volatile("fnstcw %0; stmxcsr %1" : "=m"(control), "=m"(mxcsr) : : "memory");
  return (uint64_t)(mxcsr & ~0x3fu) << 32 | control;
}

static inline void fpu_expect(uint64_t before) { stats.fpu_changes += fpu_state() != before; }

static inline void fpu_start(void) {
  u16 control = 0x027f;
  __asm__ volatile("fldcw %0" : : "m"(control));
}
