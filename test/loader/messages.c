// Prints the text of each message box titled "Melange", a line for each.
#include <stdio.h>
#include <windows.h>

int main(void) {
  enum { DIALOG_CLASS = 0x8002 };
  for (HWND box = NULL; (box = FindWindowExA(NULL, box, MAKEINTATOM(DIALOG_CLASS), "Melange"));) {
    char text[2048] = "";
    HWND icon = FindWindowExA(box, NULL, "Static", NULL);
    SendMessageA(FindWindowExA(box, icon, "Static", NULL), WM_GETTEXT, sizeof text, (LPARAM)text);
    puts(text);
  }
  return 0;
}
