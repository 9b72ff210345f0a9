// Looks at the memory of a process in any state: nothing here faults or takes the loader's lock.
#pragma once
#include "text.h"

// Copies as much as can be read, and returns how much that was.
size_t memory_copy(void *copy, DWORD address, size_t length);
BOOL memory_is_code(DWORD address);
// Adds "004dafa4 (WormsMayhem.exe+0xdafa4)".
void memory_describe(Text *text, DWORD address);
