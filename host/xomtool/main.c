// tools\xomtool.exe: Node in a console, running Melange\bin\xomtool.cjs.
#include "../shared/node_image.h"
#include "../shared/paths.h"
#include <shlwapi.h>
#include <stdio.h>

int main(void) {
  Path folder, bin;
  path_of_module_folder(folder, NULL);
  PathRemoveFileSpecW(folder);
  if (!node_image_load(path_join(bin, folder, L"Melange\\bin"), L"", L"xomtool.cjs", NULL)) {
    fprintf(stderr, "xomtool: ..\\Melange\\bin\\node.dll cannot be loaded (error %lu). Extract the whole zip, and "
                    "leave xomtool.exe in its tools folder.\n", GetLastError());
    return 3;
  }
  node_image_add_arguments(PathGetArgsW(GetCommandLineW()));
  node_image_run();
  return 0;
}
