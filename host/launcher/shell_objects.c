#define COBJMACROS
#include "shell_objects.h"
#include <shlobj.h>

int pick_folder(const wchar_t *start) {
  IFileOpenDialog *dialog;
  IShellItem *item;
  wchar_t *path;
  CoInitialize(NULL);
  if (FAILED(CoCreateInstance(&CLSID_FileOpenDialog, NULL, CLSCTX_INPROC_SERVER, &IID_IFileOpenDialog, (void **)&dialog)))
    return 1;
  IFileOpenDialog_SetOptions(dialog, FOS_PICKFOLDERS | FOS_FORCEFILESYSTEM | FOS_PATHMUSTEXIST);
  IFileOpenDialog_SetTitle(dialog, L"Choose the folder of Worms Ultimate Mayhem");
  if (*start && SUCCEEDED(SHCreateItemFromParsingName(start, NULL, &IID_IShellItem, (void **)&item)))
    IFileOpenDialog_SetFolder(dialog, item);

  // The window in front is the one that was just clicked. With no owner the dialog would open behind it.
  HRESULT shown = IFileOpenDialog_Show(dialog, GetForegroundWindow());
  if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return 0;
  if (FAILED(shown) || FAILED(IFileOpenDialog_GetResult(dialog, &item))) return 1;
  if (FAILED(IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &path))) return 1;
  DWORD written;
  return !WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), path, wcslen(path) * sizeof *path, &written, NULL);
}

int make_shortcut(const wchar_t *link, const wchar_t *target) {
  IShellLinkW *shortcut;
  IPersistFile *file;
  CoInitialize(NULL);
  if (FAILED(CoCreateInstance(&CLSID_ShellLink, NULL, CLSCTX_INPROC_SERVER, &IID_IShellLinkW, (void **)&shortcut)))
    return 1;
  IShellLinkW_SetPath(shortcut, target);
  IShellLinkW_SetDescription(shortcut, L"Worms Ultimate Mayhem, with Melange");
  if (FAILED(IShellLinkW_QueryInterface(shortcut, &IID_IPersistFile, (void **)&file))) return 1;
  return FAILED(IPersistFile_Save(file, link, TRUE));
}
