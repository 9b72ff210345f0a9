#pragma once

// Needs the GL context.
void draw_start(void);
void draw_frame(void);
