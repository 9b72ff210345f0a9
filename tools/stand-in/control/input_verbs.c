// Plays the player. Input goes through SendInput, so it takes the same way to the game as a real device's.
#include "app/keyboard.h"
#include "app/stats.h"
#include "app/window.h"
#include "control/control.h"
#include "control/link.h"
#include "draw/draw.h"

// One frame for the input to arrive, and one for what it causes to be drawn.
static void answer_once_handled(const Request *request) {
  if (stats.frame >= request->frame + 2 || IsIconic(window)) answer("%u", stats.frame);
}

static void send_scan_code(int key, bool down) {
  bool extended = key & 0x80;
  DWORD flags = KEYEVENTF_SCANCODE | (extended ? KEYEVENTF_EXTENDEDKEY : 0) | (down ? 0 : KEYEVENTF_KEYUP);
  INPUT input = {INPUT_KEYBOARD, .ki = {.wScan = key & 0x7f, .dwFlags = flags}};
  // Wine does not work the virtual key out.
  input.ki.wVk = MapVirtualKeyW((key & 0x7f) | (extended ? 0xe000 : 0), MAPVK_VSC_TO_VK_EX);
  SendInput(1, &input, sizeof input);
}

static void send_mouse(DWORD flags, DWORD data) {
  INPUT input = {INPUT_MOUSE, .mi = {.mouseData = data, .dwFlags = flags}};
  SendInput(1, &input, sizeof input);
}

VERB("input.key", press_key) {
  int key, down;
  if (sscanf(request->text, "%i %d", &key, &down) != 2 || key < 1 || key > 255)
    return refuse("Give a DirectInput scan code and 1 or 0, such as: input.key 0x29 1");
  if (request->first) send_scan_code(key, down);
  answer_once_handled(request);
}

static bool has_key(wchar_t character) { return HIBYTE(VkKeyScanW(character)) <= 1; }

static void type_character(wchar_t character) {
  enum { LEFT_SHIFT = 0x2a };
  SHORT keys = VkKeyScanW(character);
  if (!has_key(character)) {
    // Wine's DirectInput would take a KEYEVENTF_UNICODE character for a scan code.
    PostMessageW(window, WM_CHAR, character, 1);
    return;
  }
  if (HIBYTE(keys)) send_scan_code(LEFT_SHIFT, true);
  for (int down = 1; down >= 0; down--) send_scan_code(MapVirtualKeyW(LOBYTE(keys), MAPVK_VK_TO_VSC), down);
  if (HIBYTE(keys)) send_scan_code(LEFT_SHIFT, false);
}

// The UTF-8 between the quotes, or all of it if it has none.
static int unquote(const char *text, wchar_t wide[static LONGEST_LINE]) {
  int length = strlen(text);
  bool quoted = length >= 2 && text[0] == '"' && text[length - 1] == '"';
  int count = MultiByteToWideChar(CP_UTF8, 0, text + quoted, length - 2 * quoted, wide, LONGEST_LINE - 1);
  wide[count] = 0;
  return count;
}

VERB("input.text", type_text) {
  // Few enough for DirectInput's buffer.
  enum { CHARACTERS_PER_FRAME = 8 };
  static int typed;
  static u32 typed_at;
  wchar_t text[LONGEST_LINE];
  int count = unquote(request->text, text);
  if (request->first) typed = 0, typed_at = stats.frame;
  for (int i = 0; i < CHARACTERS_PER_FRAME && typed < count; i++) {
    // A posted character would overtake this frame's keys.
    if (i > 0 && !has_key(text[typed])) break;
    type_character(text[typed++]);
    typed_at = stats.frame;
  }
  if (typed == count) answer_once_handled(&(Request){.frame = typed_at});
}

VERB("input.mouse", move_mouse) {
  POINT place;
  if (sscanf(request->text, "%ld %ld", &place.x, &place.y) != 2)
    return refuse("Give a place in the window, such as: input.mouse 640 360");
  if (request->first) {
    ClientToScreen(window, &place);
    // Rounded up, since the way back rounds down.
    int width = GetSystemMetrics(SM_CXSCREEN), height = GetSystemMetrics(SM_CYSCREEN);
    INPUT input = {INPUT_MOUSE, .mi = {.dx = (place.x * 65536 + width - 1) / width,
                                       .dy = (place.y * 65536 + height - 1) / height,
                                       .dwFlags = MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE}};
    SendInput(1, &input, sizeof input);
  }
  answer_once_handled(request);
}

VERB("input.button", press_button) {
  int button, down;
  if (sscanf(request->text, "%d %d", &button, &down) != 2 || button < 0 || button > 2)
    return refuse("Give 0 (left), 1 (right) or 2 (middle), and 1 or 0, such as: input.button 0 1");
  if (request->first) send_mouse((down ? MOUSEEVENTF_LEFTDOWN : MOUSEEVENTF_LEFTUP) << 2 * button, 0);
  answer_once_handled(request);
}

VERB("input.wheel", turn_wheel) {
  if (request->first) send_mouse(MOUSEEVENTF_WHEEL, atoi(request->text) * WHEEL_DELTA);
  answer_once_handled(request);
}

VERB("input.focus", move_focus) {
  static HWND other;
  if (request->first) {
    if (!other) other = CreateWindowA("static", "", WS_POPUP | WS_VISIBLE, 0, 0, 8, 8, NULL, NULL, NULL, NULL);
    SetForegroundWindow(atoi(request->text) ? window : other);
  }
  answer_once_handled(request);
}

VERB("clipboard", use_clipboard) {
  static char utf8[3 * LONGEST_LINE];
  if (!OpenClipboard(window)) return refuse("Another program has the clipboard open.");
  if (request->text[0]) {
    HGLOBAL block = GlobalAlloc(GMEM_MOVEABLE, LONGEST_LINE * sizeof(wchar_t));
    unquote(request->text, GlobalLock(block));
    GlobalUnlock(block);
    EmptyClipboard();
    SetClipboardData(CF_UNICODETEXT, block);
  }
  HGLOBAL block = GetClipboardData(CF_UNICODETEXT);
  memset(utf8, 0, sizeof utf8);
  if (block) {
    WideCharToMultiByte(CP_UTF8, 0, GlobalLock(block), -1, utf8, sizeof utf8 - 1, NULL, NULL);
    GlobalUnlock(block);
  }
  CloseClipboard();
  answer("%s", json_string(utf8));
}

// As the engine's ChangeDisplay does, this makes both the window and the GL context anew.
VERB("display", change_display) {
  int width, height;
  if (sscanf(request->text, "%d %d", &width, &height) != 2 || width < 320 || height < 200 || width > 4096 ||
      height > 4096)
    return refuse("Give a width and a height of up to 4096, such as: display 1920 1080");
  if (request->first) {
    window_close();
    window_width = width, window_height = height;
    if (!window_open()) return refuse("The new window could not be opened.");
    SetForegroundWindow(window);
    keyboard_open();
    draw_adopt_context();
  }
  answer_once_handled(request);
}
