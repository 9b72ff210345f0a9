// Stands in for a browser: writes its command line beside itself, and fails if a file named "broken" is there.
#include <shlwapi.h>
#include <stdio.h>

int main(void) {
  wchar_t path[MAX_PATH];
  GetModuleFileNameW(NULL, path, MAX_PATH);
  PathRemoveFileSpecW(path);
  SetCurrentDirectoryW(path);
  FILE *file = fopen("started.tmp", "wb");
  fwrite(GetCommandLineW(), sizeof(wchar_t), wcslen(GetCommandLineW()), file);
  fclose(file);
  MoveFileExW(L"started.tmp", L"started.txt", MOVEFILE_REPLACE_EXISTING);
  return PathFileExistsW(L"broken");
}
