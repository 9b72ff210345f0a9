// An xinput1_4.dll whose one controller is in the second slot, and is whatever the XINPUT_GAMEPAD in pad.bin says.
#include <stdio.h>
#include <windows.h>

typedef struct {
  DWORD packet;
  BYTE gamepad[12];
} State;

__declspec(dllexport) DWORD WINAPI XInputGetState(DWORD slot, State *state) {
  static State last;
  FILE *file = slot == 1 ? fopen("pad.bin", "rb") : NULL;
  if (!file) return ERROR_DEVICE_NOT_CONNECTED;
  last.packet += fread(last.gamepad, sizeof last.gamepad, 1, file);
  fclose(file);
  *state = last;
  return ERROR_SUCCESS;
}
