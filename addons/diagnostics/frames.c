#include "frames.h"
#include "../../host/shared/image.h"
#include "crash.h"
#include "self_test.h"
#include "shared.h"

Frames frames;

static BOOL(WINAPI *next)(HDC);

__attribute__((noinline)) static void on_new_window(HDC device) {
  DWORD error = GetLastError();
  frames.window = WindowFromDC(device);
  crash_guard_c_runtimes();  // those that were loaded since the start
  SetLastError(error);
}

static BOOL WINAPI swap_buffers(HDC device) {
  static HDC last_device;
  if (device != last_device) on_new_window(last_device = device);
  DWORD frame = ++frames.count;
  if (frame == shared->crash_frame) self_test_crash(shared->crash_kind);
  if (frame == shared->hang_frame) self_test_hang();
  return next(device);
}

void frames_install(void) {
  void **slot = image_find_import(GetModuleHandleW(NULL), "SwapBuffers");
  if (!slot) return;
  next = *slot;
  image_write(slot, &(void *){swap_buffers}, sizeof *slot);
}
