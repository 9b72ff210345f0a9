#pragma once
#include <stdio.h>

// Opens a file by its path from the exe's folder, whatever the current directory is.
FILE *open_game_file(const char *path, const wchar_t *mode);

// Makes the exe's folder the current directory.
void enter_game_folder(void);
