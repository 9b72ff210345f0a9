#include <stdlib.h>
#include "control/control.h"

extern const u8 engine_limit_frame_rate[];

// The limiter's two numbers as its code now has them, and the swap interval, which a number sets first.
VERB("pacing", give_pacing) {
  enum { LIMIT_AT = 0xd, SLEEP_AT = 0x11 };
  int(WINAPI * get_interval)(void) = (void *)wglGetProcAddress("wglGetSwapIntervalEXT");
  BOOL(WINAPI * set_interval)(int) = (void *)wglGetProcAddress("wglSwapIntervalEXT");
  if (!get_interval || !set_interval) return refuse("The driver has no swap control.");
  if (*request->text) set_interval(atoi(request->text));
  answer("{\"limit\":%u,\"sleep\":%u,\"swapInterval\":%d}", engine_limit_frame_rate[LIMIT_AT],
         engine_limit_frame_rate[SLEEP_AT], get_interval());
}
