// Peers exchange only inputs, so one changed bit of the game's floating-point state is a desync.
#pragma once
#include <stdint.h>

// The image that fxsave writes.
typedef struct __attribute__((aligned(16))) {
  uint16_t control, status;
  uint8_t occupied;  // a bit for each physical register
  uint8_t unused[19];
  uint32_t mxcsr, mxcsr_mask;
  uint8_t stack[8][16];  // ST0 first
  uint8_t rest[352];
} FpuState;

enum { NODE_X87_CONTROL = 0x027f, NODE_MXCSR = 0x1f80 };

// Leaves the x87 stack empty, as every calling convention expects at a call.
static inline void fpu_use(uint16_t control, uint32_t mxcsr) {
  uint16_t status;
  __asm__ volatile("fnstsw %0" : "=a"(status));
  if (status & 0xff) __asm__ volatile("fnclex");  // slow, so only when a flag could trap under the new mask
  __asm__ volatile("emms; fldcw %0; ldmxcsr %1" : : "m"(control), "m"(mxcsr) : "memory");
}

static inline void fpu_hand_to_node(FpuState *game) {
  __asm__ volatile("fxsave %0" : "=m"(*game) : : "memory");
  fpu_use(NODE_X87_CONTROL, NODE_MXCSR);
}

static inline void fpu_hand_back(const FpuState *game) { __asm__ volatile("fxrstor %0" : : "m"(*game) : "memory"); }
