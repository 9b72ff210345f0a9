#include "app/seen.h"
#include <xinput.h>
#include "app/keyboard.h"
#include "app/stages.h"
#include "app/switches.h"
#include "control/control.h"

enum { LONGEST_EVENT = 32 };

// JSON strings, each followed by a comma. Once it is full, later events are left out.
static char events[1 << 14];
static int length;
static u8 held[256];
static DWORD(WINAPI *read_pad)(DWORD, XINPUT_STATE *);

static void note(const char *what, unsigned value) {
  if (length + LONGEST_EVENT < (int)sizeof events) length += sprintf(events + length, "\"%s %x\",", what, value);
}

void seen_key(u8 key, bool down) {
  held[key] = down ? 0x80 : 0;
  note(down ? "down" : "up", key);
}

void seen_message(UINT message, WPARAM w, LPARAM l) {
  unsigned key = (l >> 16 & 0x7f) | (l >> 17 & 0x80);
  switch (message) {
    case WM_KEYDOWN: return note("WM_KEYDOWN", key);
    case WM_KEYUP: return note("WM_KEYUP", key);
    case WM_SYSKEYDOWN: return note("WM_SYSKEYDOWN", key);
    case WM_SYSKEYUP: return note("WM_SYSKEYUP", key);
    case WM_CHAR: return note("WM_CHAR", w);
    case WM_SYSCHAR: return note("WM_SYSCHAR", w);
  }
  if (message >= WM_MOUSEFIRST && message <= WM_MOUSELAST) note("mouse", message);
}

SWITCH(PAD) { read_pad = (void *)GetProcAddress(LoadLibraryA("xinput1_4.dll"), "XInputGetState"); }

static void poll_pad(void) {
  static WORD buttons;
  XINPUT_STATE state;
  for (int slot = 0; read_pad && slot < XUSER_MAX_COUNT; slot++) {
    if (read_pad(slot, &state) != ERROR_SUCCESS || state.Gamepad.wButtons == buttons) continue;
    buttons = state.Gamepad.wButtons;
    note("pad", buttons);
  }
}
AT_STAGE(STAGE_FRAME, poll_pad)

// As the items of a JSON array.
static const char *list_down(const u8 keys[256], char text[static 1024]) {
  int used = 0;
  text[0] = 0;
  for (int key = 0; key < 256; key++)
    if (keys[key] & 0x80) used += sprintf(text + used, used ? ",%d" : "%d", key);
  return text;
}

VERB("input.seen", give_seen) {
  u8 state[256];
  char by_records[1024], by_state[1024];
  keyboard_state(state);
  answer("{\"events\":[%.*s],\"held\":[%s],\"state\":[%s]}", max(length - 1, 0), events, list_down(held, by_records),
         list_down(state, by_state));
  length = 0;
}
