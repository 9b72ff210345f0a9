// /HIGHMEM takes all free addresses below 2 GB, so that what is allocated afterwards lies above them, as it may late
// in a game in 4 GB mode. This is linked into a DLL that the exe imports, so as to run before Melange boots.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static const uintptr_t HALF = 0x80000000, GRANULE = 0x10000;

// By halves, and without VirtualQuery: Wine reports as taken some ranges that it then hands out.
static void reserve(uintptr_t start, uintptr_t size) {
  if ((start && VirtualAlloc((void *)start, size, MEM_RESERVE, PAGE_NOACCESS)) || size == GRANULE) return;
  reserve(start, size / 2);
  reserve(start + size / 2, size / 2);
}

static BOOL is_low(void *block) { return block && (uintptr_t)block < HALF; }

__attribute__((constructor)) static void force_high_memory(void) {
  if (!strstr(GetCommandLineA(), "/HIGHMEM")) return;
  reserve(0, HALF);
  // The heaps still have room in what they took earlier.
  for (size_t size = 0x8000; size >= 8; size = size * 7 / 8) {
    while (is_low(malloc(size))) continue;
    while (is_low(HeapAlloc(GetProcessHeap(), 0, size))) continue;
  }
}
