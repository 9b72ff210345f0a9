#include "node_image.h"
#include "node_environment.h"
#include "paths.h"
#include <strsafe.h>  // after windows.h

static HMODULE node;
static AddonLoaded addon_loaded;
// With room for the longest command line that Windows passes on.
static wchar_t command_line[PATH_CAPACITY + 512 + 32768];

static wchar_t *WINAPI get_command_line(void) { return command_line; }

// Addons look for Node-API in the exe.
static HMODULE WINAPI addon_module_a(const char *name) { return name ? GetModuleHandleA(name) : node; }
static HMODULE WINAPI addon_module_w(const wchar_t *name) { return name ? GetModuleHandleW(name) : node; }

static HMODULE WINAPI load_library(const wchar_t *path, HANDLE file, DWORD flags) {
  HMODULE module = LoadLibraryExW(path, file, flags);
  const wchar_t *extension = wcsrchr(path, L'.');
  if (!module || !extension || _wcsicmp(extension, L".node")) return module;
  image_patch_imports(
      module, (ImportPatch[]){{"GetModuleHandleA", addon_module_a}, {"GetModuleHandleW", addon_module_w}, {0}});
  if (addon_loaded) addon_loaded(module);
  return module;
}

HMODULE node_image_load(const wchar_t *folder, const wchar_t *flags, const wchar_t *script, AddonLoaded on_addon) {
  Path path;
  DWORD mode;
  SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode);  // we word the failure ourselves
  node = LoadLibraryExW(path_join(path, folder, L"node.dll"), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
  DWORD error = GetLastError();
  SetThreadErrorMode(mode, NULL);
  SetLastError(error);
  if (!node) return NULL;

  addon_loaded = on_addon;
  StringCchPrintfW(command_line, ARRAYSIZE(command_line), L"node --no-warnings --no-global-search-paths %ls \"%ls\"",
                   flags, path_join(path, folder, script));
  image_patch_imports(node, (ImportPatch[]){{"GetCommandLineW", get_command_line}, {"LoadLibraryExW", load_library}, {0}});
  image_patch_imports(node, node_environment_patches);
  return node;
}

void node_image_add_arguments(const wchar_t *arguments) {
  StringCchCatW(command_line, ARRAYSIZE(command_line), L" ");
  StringCchCatW(command_line, ARRAYSIZE(command_line), arguments);
}

void node_image_run(void) {
  // The build keeps the real entry point in a reserved field of the DOS header.
  const WORD *kept = ((IMAGE_DOS_HEADER *)node)->e_res;
  ((void (*)(void))((BYTE *)node + MAKELONG(kept[0], kept[1])))();
}
