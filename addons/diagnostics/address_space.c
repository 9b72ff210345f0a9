#include "address_space.h"

// Apart, so that a figure that hovers at the limit gives one warning.
enum { LOW_MB = 128, RECOVERED_MB = 192 };

enum { PROBE_BYTES = 2 << 20 };

typedef struct {
  DWORD free, largest, run, run_end;
} Tally;

static void add_free(Tally *tally, DWORD start, DWORD size) {
  tally->run = size + (start == tally->run_end ? tally->run : 0);
  tally->run_end = start + size;
  tally->free += size;
  tally->largest = max(tally->largest, tally->run);
}

// Wine shows all that it leaves to Linux as reserved, free or not, and only trying tells. Small steps never take a
// block that the game needs at that moment.
static void probe(Tally *tally, DWORD start, DWORD size, DWORD enough) {
  for (DWORD at = (start + 0xffff) & ~0xffff; at + PROBE_BYTES - start <= size && tally->largest < enough; at += PROBE_BYTES) {
    void *block = VirtualAlloc((void *)at, PROBE_BYTES, MEM_RESERVE, PAGE_NOACCESS);
    if (!block) continue;
    VirtualFree(block, 0, MEM_RELEASE);
    add_free(tally, at, PROBE_BYTES);
  }
}

// Stops at a free block of `enough` bytes.
static AddressSpace measure_until(DWORD enough) {
  SYSTEM_INFO system;
  GetSystemInfo(&system);
  DWORD at = (DWORD)system.lpMinimumApplicationAddress, end = (DWORD)system.lpMaximumApplicationAddress + 1;
  Tally tally = {0};
  MEMORY_BASIC_INFORMATION region;
  while (at < end && tally.largest < enough && VirtualQuery((void *)at, &region, sizeof region)) {
    DWORD size = min(region.RegionSize, end - at);
    if (region.State == MEM_FREE) add_free(&tally, at, size);
    if (region.State == MEM_RESERVE && region.AllocationProtect == PAGE_NOACCESS) probe(&tally, at, size, enough);
    at += size;
  }
  return (AddressSpace){((end - 1) >> 20) + 1, tally.free >> 20, tally.largest >> 20};
}

AddressSpace address_space_measure(void) { return measure_until(MAXDWORD); }

void address_space_describe(Text *text, AddressSpace space) {
  text_add(text, "address space: %lu MB used, %lu MB free of %lu MB, largest free block %lu MB", space.total - space.free,
           space.free, space.total, space.largest);
}

void address_space_check(void) {
  static BOOL warned;
  static Text line;
  AddressSpace space = measure_until(RECOVERED_MB << 20);
  if (space.largest >= RECOVERED_MB) warned = FALSE;
  if (warned || space.largest >= LOW_MB) return;
  warned = TRUE;
  line.length = 0;
  address_space_describe(&line, space);
  text_add(&line, ". The game is running out of memory and may crash. Restart it before the next match, or use fewer mods.");
  text_log("WARN", &line);
}
