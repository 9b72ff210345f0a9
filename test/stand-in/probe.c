// A dinput8.dll that treats the stand-in as a mod loader would, by the real game's addresses and without Melange.
#include <windows.h>
#include <GL/gl.h>

static BOOL(WINAPI **const swap_slot)(HDC) = (void *)0x815024;
static BOOL(WINAPI *swap)(HDC);

static void draw_magenta_corner(void) {
  glPushAttrib(GL_ALL_ATTRIB_BITS);
  glScissor(0, 710, 10, 10);
  glClearColor(1, 0, 1, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glPopAttrib();
}

static void switch_sepia_on(void) {
  char *post_process = *(char **)0x961d7c;
  ((void(__thiscall *)(void *, int))(*(void ***)post_process)[5])(post_process, 1);
  ((int (*)(const char **, void *))0x47b4c0)(&(const char *){"Sepia.Color"}, post_process + 0x34);
  ((int (*)(const char **, void *))0x465290)(&(const char *){"Sepia.LerpWeight"}, post_process + 0x38);
}

// Posts a message that nobody handles 1,000 times, if the registry knows a name of the game's.
static void post_unhandled(void) {
  WORD id;
  if (((int (*)(const char *, WORD *))0x690d44)("Explosion", &id) ||
      strcmp((*(char ***)0x96d094)[id - 0x8000], "Explosion"))
    return;
  for (int i = 0; i < 1000; i++) ((int (*)(void *))0x6910e4)((DWORD[]){0x81aa14, 0x7fff});
}

static BOOL WINAPI on_swap(HDC device) {
  static int frame;
  if (++frame == 1) {
    switch_sepia_on();
    post_unhandled();
    __asm__ volatile("fldcw %0" : : "m"((WORD){0x037f}));
  }
  draw_magenta_corner();
  return swap(device);
}

__declspec(dllexport) HRESULT WINAPI DirectInput8Create(void *owner, DWORD version, void *id, void *out, void *outer) {
  (void)owner, (void)version, (void)id, (void)out, (void)outer;
  swap = *swap_slot;
  *swap_slot = on_swap;
  return E_FAIL;
}
