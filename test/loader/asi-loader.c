// A dinput8.dll that loads plugins when and how Ultimate ASI Loader does: from the exe's first GetStartupInfoA,
// or with FROM_DLL_MAIN under the loader lock, and each time with the plugins' folder as the current one.
#include "../../host/shared/image.h"
#include "../../host/shared/paths.h"

static void load_plugins(void) {
  static const wchar_t *const folders[] = {L".", L"scripts", L"plugins"};
  Path before, game, path;
  GetCurrentDirectoryW(PATH_CAPACITY, before);
  path_of_module_folder(game, NULL);
  for (size_t index = 0; index < ARRAYSIZE(folders); index++) {
    Path folder;
    if (!SetCurrentDirectoryW(path_join(folder, game, folders[index]))) continue;
    HMODULE plugin = LoadLibraryW(path_join(path, folder, L"melange.asi"));
    if (plugin) ((void (*)(void))GetProcAddress(plugin, "InitializeASI"))();
  }
  SetCurrentDirectoryW(before);
}

#ifndef FROM_DLL_MAIN
static void WINAPI get_startup_info(STARTUPINFOA *info) {
  static BOOL loaded;
  if (!loaded++) load_plugins();
  GetStartupInfoA(info);
}
#endif

__declspec(dllexport) HRESULT WINAPI DirectInput8Create(HINSTANCE owner, DWORD version, void *id, void **out, void *outer) {
  Path folder, path;
  GetSystemDirectoryW(folder, PATH_CAPACITY);
  HMODULE system = LoadLibraryW(path_join(path, folder, L"dinput8.dll"));
  __typeof__(DirectInput8Create) *create = (void *)GetProcAddress(system, "DirectInput8Create");
  return create(owner, version, id, out, outer);
}

BOOL WINAPI DllMain(HINSTANCE module, DWORD reason, void *reserved) {
  (void)module, (void)reserved;
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
#ifdef FROM_DLL_MAIN
  load_plugins();
#else
  image_patch_imports(GetModuleHandleW(NULL), (ImportPatch[]){{"GetStartupInfoA", get_startup_info}, {0}});
#endif
  return TRUE;
}
