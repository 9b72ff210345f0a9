#include "app/window.h"
#include <GL/gl.h>
#include "app/fpu.h"
#include "app/seen.h"
#include "app/switches.h"
#include "bus/bus.h"
#include "mouse/mouse.h"

BOOL engine_present(HDC device);

HWND window;
int window_width = SCREEN_WIDTH, window_height = SCREEN_HEIGHT;
static HDC device;
static HGLRC context;
static bool exclusive;

// The real game also changes the display's mode.
SWITCH(FS) {
  exclusive = true;
  window_width = GetSystemMetrics(SM_CXSCREEN), window_height = GetSystemMetrics(SM_CYSCREEN);
}

static LRESULT CALLBACK on_message(HWND target, UINT message, WPARAM w, LPARAM l) {
  seen_message(message, w, l);
  switch (message) {
    case WM_CLOSE: PostQuitMessage(0); return 0;
    case WM_GETMINMAXINFO: ((MINMAXINFO *)l)->ptMaxTrackSize = (POINT){8192, 8192}; return 0;
    case WM_ERASEBKGND: return 1;
    case WM_KILLFOCUS: bus_post(NEW_MESSAGE(Message, ID_LOSE_FOCUS)); break;
    case WM_SETFOCUS:
      mouse_gained_focus();
      bus_post(NEW_MESSAGE(Message, ID_GAIN_FOCUS));
      break;
    case WM_MOUSEMOVE:
      mouse_moved_to((short)LOWORD(l), (short)HIWORD(l));
      bus_post(NEW_MESSAGE(TwoIntMessage, ID_MOUSE, .a = LOWORD(l), .b = HIWORD(l)));
      break;
  }
  return DefWindowProcA(target, message, w, l);
}

bool window_open(void) {
  WNDCLASSA class = {
      .style = CS_OWNDC,
      .lpfnWndProc = on_message,
      .hInstance = GetModuleHandleA(NULL),
      .hCursor = LoadCursor(NULL, IDC_ARROW),
      .lpszClassName = "MelangeStandIn",
  };
  RegisterClassA(&class);
  DWORD style = (exclusive ? WS_POPUP : WS_CAPTION | WS_SYSMENU | WS_MINIMIZEBOX) | WS_VISIBLE;
  int corner = exclusive ? 0 : 40;
  RECT frame = {0, 0, window_width, window_height};
  AdjustWindowRect(&frame, style, FALSE);
  window = CreateWindowA(class.lpszClassName, "Stand-in game", style, corner, corner, frame.right - frame.left,
                         frame.bottom - frame.top, NULL, NULL, class.hInstance, NULL);
  device = GetDC(window);
  PIXELFORMATDESCRIPTOR format = {
      .nSize = sizeof format,
      .nVersion = 1,
      .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
      .cColorBits = 24,
      .cDepthBits = 24,
      .cStencilBits = 8,
  };
  SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);
  context = wglCreateContext(device);
  return context && wglMakeCurrent(device, context);
}

void window_close(void) {
  wglMakeCurrent(NULL, NULL);
  wglDeleteContext(context);
  DestroyWindow(window);
}

bool window_pump(void) {
  for (MSG message; PeekMessageA(&message, NULL, 0, 0, PM_REMOVE);) {
    if (message.message == WM_QUIT) return false;
    TranslateMessage(&message);
    DispatchMessageA(&message);
  }
  return true;
}

void window_present(void) {
  uint64_t before = fpu_state();
  engine_present(device);
  fpu_expect(before);
  stats.frame++;
}

SIZE window_size(void) {
  RECT client;
  GetClientRect(window, &client);
  return (SIZE){client.right, client.bottom};
}

void window_read(int x, int y, int width, int height, u8 *rgb) {
  glPushAttrib(GL_PIXEL_MODE_BIT);
  glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
  // llvmpipe presents by copying the back buffer, and its front buffer reads as black.
  glReadBuffer(strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") ? GL_BACK : GL_FRONT);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(x, window_size().cy - y - height, width, height, GL_RGB, GL_UNSIGNED_BYTE, rgb);
  glPopClientAttrib();
  glPopAttrib();
}
