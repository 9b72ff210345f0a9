// What the launcher needs of the shell's COM objects. It starts another Melange.exe for each, so that a dialog has a
// thread and a stack of its own. Each gives an exit code.
#pragma once
#include <windows.h>

// These print the chosen path as UTF-16, or nothing if the player cancels.
int pick_folder(const wchar_t *start);
int pick_zip(void);

int make_shortcut(const wchar_t *link, const wchar_t *target);
