// What the launcher needs of the shell's COM objects. It starts another Melange.exe for each, so that a dialog has a
// thread and a stack of its own. Both give an exit code.
#pragma once
#include <windows.h>

// Prints the chosen folder as UTF-16, or nothing if the player cancels.
int pick_folder(const wchar_t *start);
int make_shortcut(const wchar_t *link, const wchar_t *target);
