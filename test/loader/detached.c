// Starts the game beside it as a double click would: with no console and no standard handles.
#include <windows.h>

int WINAPI WinMain(HINSTANCE self, HINSTANCE previous, char *arguments, int show) {
  (void)self, (void)previous, (void)show;
  char command[1024];
  wsprintfA(command, "WormsMayhem.exe %s", arguments);
  STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
  PROCESS_INFORMATION game;
  DWORD code = 1;
  if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &game)) return code;
  WaitForSingleObject(game.hProcess, INFINITE);
  GetExitCodeProcess(game.hProcess, &code);
  return code;
}
