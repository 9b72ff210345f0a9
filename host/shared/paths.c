#include "paths.h"
#include <strsafe.h>  // after windows.h

void path_of_module_folder(Path out, HMODULE module) {
  out[0] = 0;
  GetModuleFileNameW(module, out, PATH_CAPACITY);
  wchar_t *separator = wcsrchr(out, L'\\');
  if (separator) *separator = 0;
}

wchar_t *path_join(Path out, const wchar_t *folder, const wchar_t *name) {
  if (FAILED(StringCchPrintfW(out, PATH_CAPACITY, L"%ls\\%ls", folder, name))) out[0] = 0;
  return out;
}
