// Ways in which a game goes wrong, for showing crash and hang reports.
#include "control/control.h"
#include "services/log.h"

__attribute__((noipa)) static void read_from(u32 address) { *(volatile int *)address; }

__attribute__((noipa)) static int descend(int depth) {
  volatile int room[64] = {depth};
  return depth < 0 ? 0 : descend(depth + 1) + room[0];
}

static void after_handled_fault(void) {
  IsBadReadPtr((void *)0x20, 1);
  read_from(0x30);
}

static void pass_invalid_parameter(void) {
  ((void (*)(void))GetProcAddress(LoadLibraryA("ucrtbase.dll"), "_invalid_parameter_noinfo"))();
}

// With no answer: the game ends.
VERB("crash", crash) {
  log_line("About to crash");
  if (!strcmp(request->text, "read")) after_handled_fault();
  if (!strcmp(request->text, "stack")) descend(0);
  if (!strcmp(request->text, "parameter")) pass_invalid_parameter();
  refuse("Usage: crash <read|stack|parameter>");
}

VERB("freeze", freeze) {
  log_line("About to freeze");
  Sleep(atoi(request->text));
  answer("null");
}

// Reserves every larger block, for good.
VERB("fragment", fragment) {
  u32 largest = atoi(request->text) << 20;
  while (largest && VirtualAlloc(NULL, largest, MEM_RESERVE, PAGE_NOACCESS)) {}
  answer("null");
}

static DWORD WINAPI log_online(void *text) {
  online_log(NULL, "Say", ONLINE_WARNING, "%s, %d%% sure", (char *)text, 100);
  online_log(NULL, "Say", ONLINE_INFO, "Bad text: %s", (char *)0x40);
  online_log(NULL, "Say", ONLINE_INFO, "Counted%n", (int *)text);
  online_log(NULL, "ProcessHeartBeat", ONLINE_INFO, "Beat");
  return 0;
}

// Once on this thread and once on another, whose arguments are gone by the next frame.
VERB("online-log", say_online) {
  char text[64];
  snprintf(text, sizeof text, "%s", request->text);
  log_online(text);
  HANDLE thread = CreateThread(NULL, 0, log_online, text, 0, NULL);
  WaitForSingleObject(thread, INFINITE);
  CloseHandle(thread);
  SecureZeroMemory(text, sizeof text);
  answer("null");
}
