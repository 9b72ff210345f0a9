#include "draw/draw.h"
#include "app/switches.h"
#include <GL/gl.h>

static bool skipped;

SWITCH(NODRAW) { skipped = true; }

void draw_start(void) { glClearColor(0.3f, 0.55f, 0.85f, 1); }

void draw_frame(void) {
  if (!skipped) glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}
