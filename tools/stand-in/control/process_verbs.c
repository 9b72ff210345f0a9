#include "app/stats.h"
#include "app/window.h"
#include "control/control.h"

VERB("stats", give_stats) {
  wchar_t wide[256];
  char title[3 * COUNT(wide)];
  GetWindowTextW(window, wide, COUNT(wide));
  WideCharToMultiByte(CP_UTF8, 0, wide, -1, title, sizeof title, NULL, NULL);
  answer("{\"frame\":%u,\"startupMs\":%u,\"posts\":%u,\"delivers\":%u,\"fpuChanges\":%u,\"title\":%s}", stats.frame,
         stats.startup_ms, stats.posts, stats.delivers, stats.fpu_changes, json_string(title));
}

// VirtualQuery overstates use under Wine, so this counts what can still be reserved.
VERB("address-space", measure_address_space) {
  enum { BLOCKS_PER_MB = 4 };
  static void *blocks[4096 * BLOCKS_PER_MB];
  int count = 0;
  while ((blocks[count] = VirtualAlloc(NULL, (1 << 20) / BLOCKS_PER_MB, MEM_RESERVE, PAGE_NOACCESS))) count++;
  for (int i = 0; i < count; i++) VirtualFree(blocks[i], 0, MEM_RELEASE);
  answer("%d", count / BLOCKS_PER_MB);
}

VERB("minimise", minimise) {
  ShowWindow(window, SW_MINIMIZE);
  answer("%u", stats.frame);
}

VERB("restore", restore) {
  if (request->first) ShowWindow(window, SW_RESTORE);
  if (stats.frame > request->frame) answer("%u", stats.frame);
}
