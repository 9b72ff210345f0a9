#include "app/clock.h"
#include "app/fpu.h"
#include "app/keyboard.h"
#include "app/scene.h"
#include "app/stages.h"
#include "app/switches.h"
#include "app/window.h"
#include "control/control.h"
#include "draw/draw.h"
#include "match/match.h"
#include "online/online.h"
#include "services/log.h"
#include "services/services.h"

// How Melange tells this game from the real one.
__declspec(dllexport) const int MelangeStandIn = 1077;

Stats stats;

static u32 ms_since_process_creation(void) {
  ULARGE_INTEGER created, now;
  FILETIME unused;
  GetProcessTimes(GetCurrentProcess(), (FILETIME *)&created, &unused, &unused, &unused);
  GetSystemTimePreciseAsFileTime((FILETIME *)&now);
  return (now.QuadPart - created.QuadPart) / 10000;
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *crash) {
  log_line("Unhandled exception %08lx at %p", crash->ExceptionRecord->ExceptionCode,
           crash->ExceptionRecord->ExceptionAddress);
  return EXCEPTION_EXECUTE_HANDLER;
}

static void run_frame(void) {
  u32 elapsed_ms = clock_next_frame();
  scene_update();
  stage_run(STAGE_FRAME);
  match_advance(elapsed_ms);
  draw_frame();
  window_present();
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, char *arguments, int show) {
  (void)instance, (void)previous, (void)arguments, (void)show;
  stats.startup_ms = ms_since_process_creation();
  // A failed assertion would otherwise wait in a message box.
  _set_error_mode(_OUT_TO_STDERR);
  fpu_start();
  SetUnhandledExceptionFilter(on_crash);
  log_open();
  switches_parse();
  services_start();
  if (!window_open()) {
    fputs("The stand-in could not open an OpenGL window.\n", stderr);
    return 1;
  }
  keyboard_open();
  draw_start();
  stage_run(STAGE_START);
  scene_start();

  while (window_pump()) {
    if (IsIconic(window)) MsgWaitForMultipleObjects(0, NULL, FALSE, 10, QS_ALLINPUT);
    else if (online_begin_frame()) run_frame();
    control_serve();
  }

  online_stop();
  match_stop();
  window_close();
  run_on_net_thread(services_stop);
  return 0;
}
