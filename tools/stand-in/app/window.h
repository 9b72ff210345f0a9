// The game's window and its OpenGL context.
#pragma once
#include "app/base.h"

// What the scenes are laid out for. A window of another size stretches them.
enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720 };

extern HWND window;
extern int window_width, window_height;

bool window_open(void);
void window_close(void);

// Handles the waiting messages. False once the game is to end, which PostQuitMessage asks for.
bool window_pump(void);

void window_present(void);

// As it was opened, unless someone has resized the window.
SIZE window_size(void);

// Part of the last presented frame as RGB, bottom row first. `x` and `y` are its top left corner.
void window_read(int x, int y, int width, int height, u8 *rgb);
