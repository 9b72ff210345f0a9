// node.dll is Node's own exe, marked as a DLL by the build. This loads it and starts it on a script.
#pragma once
#include <windows.h>

typedef void (*AddonLoaded)(HMODULE addon);

// Returns NULL, with the reason in GetLastError, when the file cannot be loaded. `on_addon` may be NULL.
HMODULE node_image_load(const wchar_t *folder, const wchar_t *flags, const wchar_t *script, AddonLoaded on_addon);
// Hands the script these, quoted as on a command line.
void node_image_add_arguments(const wchar_t *arguments);
// Runs Node's entry point, which ends in ExitProcess.
void node_image_run(void);
