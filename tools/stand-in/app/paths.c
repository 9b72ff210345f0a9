#include "app/paths.h"
#include "app/base.h"

static const wchar_t *game_path(wchar_t full[2048], const char *path) {
  GetModuleFileNameW(NULL, full, 2048 - MAX_PATH);
  MultiByteToWideChar(CP_ACP, 0, path, -1, wcsrchr(full, L'\\') + 1, MAX_PATH);
  return full;
}

FILE *open_game_file(const char *path, const wchar_t *mode) { return _wfopen(game_path((wchar_t[2048]){0}, path), mode); }

void enter_game_folder(void) { SetCurrentDirectoryW(game_path((wchar_t[2048]){0}, "")); }
