#include "app/clock.h"
#include "app/switches.h"

enum { LONGEST_FRAME_MS = 100, USUAL_STEP_MS = 20 };

void engine_limit_frame_rate(void);

static u32 virtual_step, virtual_now;

SWITCH(FAST) { virtual_step = atoi(value) > 0 ? atoi(value) : USUAL_STEP_MS; }

bool clock_is_virtual(void) { return virtual_step != 0; }

SITE_BODY u32 clock_body(void) {
  if (clock_is_virtual()) return virtual_now;
  LARGE_INTEGER count, frequency;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&frequency);
  return count.QuadPart * 1000 / frequency.QuadPart;
}

u32 clock_next_frame(void) {
  static u32 previous;
  if (clock_is_virtual()) virtual_now += virtual_step;
  else engine_limit_frame_rate();
  u32 now = engine_clock(), elapsed = now - previous;
  previous = now;
  return min(elapsed, LONGEST_FRAME_MS);
}
