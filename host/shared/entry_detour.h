// Puts work off from a DllMain, where the loader lock forbids it, to the exe's entry point.
#pragma once

void entry_detour_arm(void (*work)(void));
void entry_detour_disarm(void);
