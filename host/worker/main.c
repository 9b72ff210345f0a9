// melange-worker.exe: Node with no window and an address space of its own, running the worker.cjs beside it.
#include "../shared/node_image.h"
#include "../shared/paths.h"

int WINAPI WinMain(HINSTANCE self, HINSTANCE previous, char *arguments, int show) {
  (void)previous, (void)arguments, (void)show;
  Path folder;
  path_of_module_folder(folder, self);
  if (!node_image_load(folder, L"--v8-pool-size=1", L"worker.cjs", NULL)) return GetLastError();
  node_image_run();
  return 0;
}
