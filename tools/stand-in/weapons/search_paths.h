// The folders in which the engine looks for a file by its bare name.
#pragma once
#include "app/base.h"

// Null if no folder has it.
FILE *open_on_search_path(const char *name);

// Gives its path from the game's folder. The folder that was added last is tried first.
bool find_on_search_path(const char *name, char path[MAX_PATH]);
const char *last_search_path(void);
