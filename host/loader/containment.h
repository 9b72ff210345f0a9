// Node takes the process for its own. These import patches keep it from changing or ending the game's.
#pragma once
#include <windows.h>

// For node.dll and for each addon it loads.
void contain(HMODULE module);
