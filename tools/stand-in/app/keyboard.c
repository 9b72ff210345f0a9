// Buffered DirectInput 8, as in the real game. This import is also what gets a mod loader's dinput8.dll loaded.
#define DIRECTINPUT_VERSION 0x0800
#include "app/keyboard.h"
#include <dinput.h>
#include "app/window.h"

static IDirectInputDevice8A *keyboard;

void keyboard_open(void) {
  IDirectInput8A *input;
  if (FAILED(
          DirectInput8Create(GetModuleHandleA(NULL), DIRECTINPUT_VERSION, &IID_IDirectInput8A, (void **)&input, NULL)))
    return;
  if (FAILED(IDirectInput8_CreateDevice(input, &GUID_SysKeyboard, &keyboard, NULL))) return;
  DIPROPDWORD buffer = {{sizeof buffer, sizeof buffer.diph, 0, DIPH_DEVICE}, 64};
  IDirectInputDevice8_SetDataFormat(keyboard, &c_dfDIKeyboard);
  IDirectInputDevice8_SetCooperativeLevel(keyboard, window, DISCL_FOREGROUND | DISCL_NONEXCLUSIVE);
  IDirectInputDevice8_SetProperty(keyboard, DIPROP_BUFFERSIZE, &buffer.diph);
}

int keyboard_next_press(void) {
  while (keyboard) {
    DIDEVICEOBJECTDATA record;
    DWORD count = 1;
    if (FAILED(IDirectInputDevice8_GetDeviceData(keyboard, sizeof record, &record, &count, 0))) {
      IDirectInputDevice8_Acquire(keyboard);
      break;
    }
    if (count == 0) break;
    if (record.dwData & 0x80) return record.dwOfs;
  }
  return 0;
}
