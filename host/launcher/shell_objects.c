#define COBJMACROS
#include "shell_objects.h"
#include <shlobj.h>

// Without a `kind` of file, it asks for a folder.
static int pick(const wchar_t *title, const COMDLG_FILTERSPEC *kind, const wchar_t *start) {
  IFileOpenDialog *dialog;
  IShellItem *item;
  wchar_t *path;
  CoInitialize(NULL);
  if (FAILED(CoCreateInstance(&CLSID_FileOpenDialog, NULL, CLSCTX_INPROC_SERVER, &IID_IFileOpenDialog, (void **)&dialog)))
    return 1;
  IFileOpenDialog_SetOptions(dialog, (kind ? FOS_FILEMUSTEXIST : FOS_PICKFOLDERS) | FOS_FORCEFILESYSTEM | FOS_PATHMUSTEXIST);
  IFileOpenDialog_SetTitle(dialog, title);
  if (kind) IFileOpenDialog_SetFileTypes(dialog, 1, kind);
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

int pick_folder(const wchar_t *start) { return pick(L"Choose the folder of Worms Ultimate Mayhem", NULL, start); }

int pick_zip(void) { return pick(L"Choose the zip", &(COMDLG_FILTERSPEC){L"Zip files", L"*.zip"}, L""); }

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
