// Buffered DirectInput 8, as in the real game. This import is also what gets a mod loader's dinput8.dll loaded.
#define DIRECTINPUT_VERSION 0x0800
#include "app/keyboard.h"
#include <dinput.h>
#include "app/seen.h"
#include "app/window.h"

enum { REMAKE_MS = 250 };

static IDirectInput8A *input;
static IDirectInputDevice8A *keyboard;
static DWORD made_at;

void keyboard_open(void) {
  if (!input)
    DirectInput8Create(GetModuleHandleA(NULL), DIRECTINPUT_VERSION, &IID_IDirectInput8A, (void **)&input, NULL);
  if (keyboard) IDirectInputDevice8_Release(keyboard);
  keyboard = NULL;
  made_at = GetTickCount();
  if (!input || FAILED(IDirectInput8_CreateDevice(input, &GUID_SysKeyboard, &keyboard, NULL))) return;
  DIPROPDWORD buffer = {{sizeof buffer, sizeof buffer.diph, 0, DIPH_DEVICE}, 64};
  IDirectInputDevice8_SetDataFormat(keyboard, &c_dfDIKeyboard);
  IDirectInputDevice8_SetCooperativeLevel(keyboard, window, DISCL_FOREGROUND | DISCL_NONEXCLUSIVE);
  IDirectInputDevice8_SetProperty(keyboard, DIPROP_BUFFERSIZE, &buffer.diph);
  IDirectInputDevice8_Acquire(keyboard);
}

int keyboard_next_press(void) {
  while (keyboard) {
    DIDEVICEOBJECTDATA record;
    DWORD count = 1;
    if (FAILED(IDirectInputDevice8_GetDeviceData(keyboard, sizeof record, &record, &count, 0))) {
      // Like the real game, it makes its devices anew while it lacks the focus.
      if (FAILED(IDirectInputDevice8_Acquire(keyboard)) && GetTickCount() - made_at >= REMAKE_MS) keyboard_open();
      break;
    }
    if (count == 0) break;
    seen_key(record.dwOfs, record.dwData & 0x80);
    if (record.dwData & 0x80) return record.dwOfs;
  }
  return 0;
}

void keyboard_state(u8 keys[256]) {
  if (!keyboard || FAILED(IDirectInputDevice8_GetDeviceState(keyboard, 256, keys))) memset(keys, 0, 256);
}
