// Counts frames in native code, so that a game whose runtime has died is not taken for hung.
#pragma once
#include <windows.h>

typedef struct {
  volatile DWORD count;
  HWND volatile window;
  volatile LONG crashed;  // threads that are inside the game's crash filter, which may show a dialog
} Frames;

extern Frames frames;

void frames_install(void);
