// The fixes that must hold on any thread and with the runtime dead. packages/net hooks each in with `hookNatively`.
// The build defines an offset such as Connection_lastSent for each field in packages/engine/src/bindings/transport.ts.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define FIELD(type, object, offset) (*(type *)((uintptr_t)(object) + (offset)))

typedef struct {
  uint32_t edi, esi, ebp, esp, ebx, edx, ecx, eax, eflags;
  uint32_t return_address, arguments[];  // at a function's entry
} Registers;

// Returns whether the hooked function is to be skipped.
#define HANDLER(name) __declspec(dllexport) bool name(Registers *registers)

// In the order of `events` in packages/net/src/native-fixes.ts.
typedef enum { ACKNOWLEDGED, WINDOW_MOVED, TIMER_ARMED, ACKNOWLEDGED_AGAIN, FAILURE_IGNORED, NET_EXIT, AI_EXIT } Event;

// Filled in before the first hook.
typedef struct {
  void (*report)(Event event, uint64_t peer, uint64_t value);
  uint32_t (*engine_clock)(void);
  void *(*steam_networking)(void);  // null without Steam
} Links;

extern __declspec(dllexport) Links links;
