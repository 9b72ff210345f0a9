#include "folders.h"
#include <shlobj.h>

Folders folders;

void folders_find(HMODULE loader) {
  path_of_module_folder(folders.game, NULL);
  // Players move either everything to scripts\ or plugins\, or melange.asi alone.
  path_of_module_folder(folders.home, loader);
  if (GetFileAttributesW(path_join(folders.bin, folders.home, L"Melange\\bin")) == INVALID_FILE_ATTRIBUTES)
    wcscpy(folders.home, folders.game);
  path_join(folders.bin, folders.home, L"Melange\\bin");

  DWORD length = GetEnvironmentVariableW(L"MELANGE_DOCUMENTS", folders.documents, PATH_CAPACITY);
  if (length && length < PATH_CAPACITY) return;
  if (SHGetFolderPathW(NULL, CSIDL_PERSONAL, NULL, SHGFP_TYPE_CURRENT, folders.documents) != S_OK)
    wcscpy(folders.documents, folders.home);
}
