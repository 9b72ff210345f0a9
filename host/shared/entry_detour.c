#include "entry_detour.h"
#include <string.h>
#include "image.h"

typedef struct __attribute__((packed)) {
  BYTE opcode;
  DWORD distance;
} Jump;

static BYTE *entry;
static Jump original, detour;
static void (*deferred)(void);

static DWORD WINAPI on_entry(void *peb) {
  image_write(entry, &original, sizeof original);
  deferred();
  return ((LPTHREAD_START_ROUTINE)(void *)entry)(peb);
}

void entry_detour_arm(void (*work)(void)) {
  HMODULE exe = GetModuleHandleW(NULL);
  entry = (BYTE *)exe + image_headers(exe)->OptionalHeader.AddressOfEntryPoint;
  deferred = work;
  memcpy(&original, entry, sizeof original);
  detour = (Jump){0xe9, (DWORD)on_entry - (DWORD)(entry + sizeof detour)};
  image_write(entry, &detour, sizeof detour);
}

void entry_detour_disarm(void) {
  // Another plugin may have put its own jump over ours; it will come back through ours.
  if (entry && !memcmp(entry, &detour, sizeof detour)) image_write(entry, &original, sizeof original);
}
