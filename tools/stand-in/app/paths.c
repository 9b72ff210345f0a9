#include "app/paths.h"
#include "app/base.h"

FILE *open_game_file(const char *path, const wchar_t *mode) {
  wchar_t full[2048];
  GetModuleFileNameW(NULL, full, COUNT(full) - MAX_PATH);
  MultiByteToWideChar(CP_ACP, 0, path, -1, wcsrchr(full, L'\\') + 1, MAX_PATH);
  return _wfopen(full, mode);
}
