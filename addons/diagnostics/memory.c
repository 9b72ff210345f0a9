#include "memory.h"
#include <psapi.h>
#include "../../host/shared/paths.h"

enum { EXECUTABLE = PAGE_EXECUTE | PAGE_EXECUTE_READ | PAGE_EXECUTE_READWRITE | PAGE_EXECUTE_WRITECOPY };

static BOOL find_committed(DWORD address, MEMORY_BASIC_INFORMATION *region) {
  return VirtualQuery((void *)address, region, sizeof *region) && region->State == MEM_COMMIT &&
         !(region->Protect & (PAGE_GUARD | PAGE_NOACCESS));
}

size_t memory_copy(void *copy, DWORD address, size_t length) {
  size_t done = 0;
  for (MEMORY_BASIC_INFORMATION region; done < length && find_committed(address + done, &region);) {
    size_t part = min(length - done, (DWORD)region.BaseAddress + region.RegionSize - (address + done));
    memcpy((BYTE *)copy + done, (void *)(address + done), part);
    done += part;
  }
  return done;
}

BOOL memory_is_code(DWORD address) {
  MEMORY_BASIC_INFORMATION region;
  return address >= 0x10000 && find_committed(address, &region) && region.Protect & EXECUTABLE;
}

void memory_describe(Text *text, DWORD address) {
  MEMORY_BASIC_INFORMATION region;
  Path path;
  text_add(text, "%08lx (", address);
  if (find_committed(address, &region) && region.Type == MEM_IMAGE &&
      GetMappedFileNameW(GetCurrentProcess(), region.AllocationBase, path, PATH_CAPACITY)) {
    const wchar_t *slash = wcsrchr(path, L'\\');
    text_add_wide(text, slash ? slash + 1 : path);
    text_add(text, "+0x%lx)", address - (DWORD)region.AllocationBase);
  } else {
    text_add(text, "%s)", memory_is_code(address) ? "generated code" : "not code");
  }
}
