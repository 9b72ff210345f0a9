#include "preload.h"
#include "folders.h"

static const wchar_t *const ours[] = {L"koffi.node", L"diagnostics.dll", L"fixes.dll", L"gl-hub.dll"};

// A failure is left for the runtime to meet, and to word.
static DWORD WINAPI preload(void *unused) {
  (void)unused;
  Path path;
  SetThreadErrorMode(SEM_FAILCRITICALERRORS, NULL);
  for (size_t index = 0; index < ARRAYSIZE(ours); index++) LoadLibraryW(path_join(path, folders.bin, ours[index]));
  LoadLibraryExW(L"dbghelp.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
  return 0;
}

void preload_start(void) {
  HANDLE thread = CreateThread(NULL, 256 << 10, preload, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
  if (thread) CloseHandle(thread);
}
