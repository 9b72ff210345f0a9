// The folders in which the engine looks for a file by its bare name.
#pragma once
#include "app/base.h"

// Null if no folder has it.
FILE *open_on_search_path(const char *name);
