#include "image.h"
#include <string.h>

IMAGE_NT_HEADERS *image_headers(HMODULE module) {
  return (IMAGE_NT_HEADERS *)((BYTE *)module + ((IMAGE_DOS_HEADER *)module)->e_lfanew);
}

BOOL image_write(void *target, const void *bytes, size_t length) {
  DWORD protection;
  if (!VirtualProtect(target, length, PAGE_EXECUTE_READWRITE, &protection)) return FALSE;
  memcpy(target, bytes, length);
  VirtualProtect(target, length, protection, &protection);
  return FlushInstructionCache(GetCurrentProcess(), target, length);
}

// The next slot after `previous` that imports `name`: a module may import one name from several DLLs.
static void **find_import_after(HMODULE module, const char *name, void **previous) {
  BYTE *base = (BYTE *)module;
  DWORD directory = image_headers(module)->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
  if (!directory) return NULL;
  for (IMAGE_IMPORT_DESCRIPTOR *dll = (void *)(base + directory); dll->Name; dll++) {
    const DWORD *names = (void *)(base + dll->OriginalFirstThunk);
    void **slots = (void *)(base + dll->FirstThunk);
    for (int index = 0; dll->OriginalFirstThunk && names[index]; index++) {
      if (IMAGE_SNAP_BY_ORDINAL32(names[index])) continue;
      if (strcmp(name, ((IMAGE_IMPORT_BY_NAME *)(base + names[index]))->Name)) continue;
      if (!previous) return &slots[index];
      if (previous == &slots[index]) previous = NULL;
    }
  }
  return NULL;
}

void **image_find_import(HMODULE module, const char *name) { return find_import_after(module, name, NULL); }

void image_patch_imports(HMODULE module, const ImportPatch *patches) {
  for (const ImportPatch *patch = patches; patch->name; patch++)
    for (void **slot = NULL; (slot = find_import_after(module, patch->name, slot));)
      image_write(slot, &patch->replacement, sizeof *slot);
}
