// Runs native code that may fault, on the current stack.
#pragma once
#include <cstddef>
#include <cstdint>

struct Fault {
  uint32_t code;  // 0 if there was none
  uint32_t address;
};

// Handlers that `body` installs come first and keep their exceptions. Handlers outside never see its errors.
Fault catch_faults(void (*body)(void *), void *argument);

bool is_readable(uint32_t address, uint32_t length);
// Copies up to the terminator, the capacity or the first unreadable byte, and always terminates the copy.
void copy_text(char *copy, size_t capacity, const char *text);
