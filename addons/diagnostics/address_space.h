// A 32-bit game runs out of addresses long before the computer runs out of memory.
#pragma once
#include "text.h"

typedef struct {
  DWORD total, free, largest;  // in MB
} AddressSpace;

AddressSpace address_space_measure(void);
void address_space_describe(Text *text, AddressSpace space);
// Warns once each time the largest free block becomes small.
void address_space_check(void);
