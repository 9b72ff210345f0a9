// Another plugin. As WUMPatch does, it changes the frame limiter unchecked; it also writes over a hook of Melange's.
#include <windows.h>

static void put(DWORD address, const char *bytes, size_t count) {
  DWORD before;
  VirtualProtect((void *)address, count, PAGE_EXECUTE_READWRITE, &before);
  memcpy((void *)address, bytes, count);
}

__declspec(dllexport) void InitializeASI(void) {
  put(0x4d919b, "\x0f", 1);
  put(0x6910e4, "\x55\x8b\xec\x51\x51", 5);
}
