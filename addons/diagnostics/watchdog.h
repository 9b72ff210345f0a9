// Notices that frames have stopped.
#pragma once
#include <windows.h>

extern volatile DWORD watchdog_hangs_reported;

// On the reporter's thread, several times a second.
void watchdog_tick(void);
