// Plays another program on the player's PC.
//   lock <file>     holds the file open for itself alone, says so, and stays
//   save <path>     waits for the "Save logs as" dialog, says so, and answers it once <path>.go exists
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { FILE_NAME_BOX = 0x47c, OLD_FILE_NAME_BOX = 0x480 };

static void say_ready(void) {
  puts("ready");
  fflush(stdout);
}

static int answer_dialog(const char *path) {
  HWND dialog;
  while (!(dialog = FindWindowA(NULL, "Save logs as")) || !IsWindowVisible(dialog)) Sleep(20);
  say_ready();
  char signal[MAX_PATH];
  snprintf(signal, sizeof signal, "%s.go", path);
  while (GetFileAttributesA(signal) == INVALID_FILE_ATTRIBUTES) Sleep(20);
  SendDlgItemMessageA(dialog, GetDlgItem(dialog, FILE_NAME_BOX) ? FILE_NAME_BOX : OLD_FILE_NAME_BOX, WM_SETTEXT, 0, (LPARAM)path);
  return !PostMessageA(dialog, WM_COMMAND, IDOK, 0);
}

int main(int count, char **words) {
  if (count != 3) return 2;
  if (!strcmp(words[1], "save")) return answer_dialog(words[2]);
  if (CreateFileA(words[2], GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) return 1;
  say_ready();
  Sleep(INFINITE);
}
