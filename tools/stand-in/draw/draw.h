#pragma once

// Needs the GL context.
void draw_start(void);

// Sets a new GL context up.
void draw_adopt_context(void);
void draw_frame(void);
