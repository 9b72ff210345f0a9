#pragma once
#include <windows.h>

enum { PATH_CAPACITY = 1024 };
typedef wchar_t Path[PATH_CAPACITY];

// The folder of a loaded module, or of the exe for NULL.
void path_of_module_folder(Path out, HMODULE module);
// Gives an empty path, which names no file, when the result would not fit. Returns `out`.
wchar_t *path_join(Path out, const wchar_t *folder, const wchar_t *name);
