// Our dinput8.dll: the game imports it, so Windows loads it from the game folder. It loads every .asi plugin, in
// the order Ultimate ASI Loader does, and passes DirectInput on to the system's own DLL.
#include <unknwn.h>
#include "../shared/entry_detour.h"
#include "../shared/paths.h"

static HMODULE self;

static void load_plugins_in(const wchar_t *folder) {
  Path path;
  WIN32_FIND_DATAW found;
  HANDLE search = FindFirstFileW(path_join(path, folder, L"*.asi"), &found);
  if (search == INVALID_HANDLE_VALUE) return;
  do {
    // The pattern also matches short names, and so "melange.asi_off".
    const wchar_t *extension = wcsrchr(found.cFileName, L'.');
    if (!extension || _wcsicmp(extension, L".asi")) continue;
    HMODULE plugin = LoadLibraryExW(path_join(path, folder, found.cFileName), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    void (*initialize)(void) = plugin ? (void *)GetProcAddress(plugin, "InitializeASI") : NULL;
    if (initialize) initialize();
  } while (FindNextFileW(search, &found));
  FindClose(search);
}

static void load_plugins(void) {
  Path folder, subfolder;
  path_of_module_folder(folder, self);
  load_plugins_in(folder);
  load_plugins_in(path_join(subfolder, folder, L"scripts"));
  load_plugins_in(path_join(subfolder, folder, L"plugins"));
}

static void *system_export(const char *name) {
  static HMODULE system;
  Path folder, path;
  if (!system && GetSystemDirectoryW(folder, PATH_CAPACITY))
    system = LoadLibraryW(path_join(path, folder, L"dinput8.dll"));
  return system && system != self ? (void *)GetProcAddress(system, name) : NULL;
}

HRESULT WINAPI DirectInput8Create(HINSTANCE owner, DWORD version, REFIID id, void **out, IUnknown *outer) {
  __typeof__(DirectInput8Create) *create = system_export("DirectInput8Create");
  return create ? create(owner, version, id, out, outer) : E_FAIL;
}

// COM finds DirectInput's classes by this DLL's name.
HRESULT WINAPI DllGetClassObject(REFCLSID class_id, REFIID id, void **out) {
  __typeof__(DllGetClassObject) *get = system_export("DllGetClassObject");
  return get ? get(class_id, id, out) : CLASS_E_CLASSNOTAVAILABLE;
}

BOOL WINAPI DllMain(HINSTANCE module, DWORD reason, void *reserved) {
  (void)reserved;
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  self = module;
  entry_detour_arm(load_plugins);
  return TRUE;
}
