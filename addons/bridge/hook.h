// What a hooked site and the bridge share.
#pragma once
#include <cstdint>

// In the order that pushad and pushfd leave them.
struct Registers {
  uint32_t edi, esi, ebp, esp, ebx, edx, ecx, eax, eflags;
};

// Made by TypeScript for each hooked place, and never freed: a thread may be on its way through.
struct Site {
  uint32_t entry;  // where the patched jump leads; only the site's own code reads it
  uint32_t id;
  uint32_t original;       // where to go on when JavaScript has no say
  uint32_t observed;       // whether a call on another thread is queued
  int32_t text_argument;   // the stack word whose text is queued with it, or -1
  volatile long missed;    // calls that could not reach JavaScript
  uint32_t is_format;      // whether that text is a printf format, with its va_list in the next word
};

enum class Phase : uint32_t { enter, leave, queued };
enum Wish : uint32_t { WANTS_LEAVE = 1, WANTS_TURN = 2 };

// The hook that JavaScript is serving now.
struct Invocation {
  Registers registers;
  uint32_t resume;
  uint32_t site;
  Phase phase;
  uint32_t leave_slot;
  uint32_t wishes;
  uint32_t thread;  // of a queued call
};
