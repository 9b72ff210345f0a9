#pragma once

void keyboard_open(void);

// The DirectInput scan code of the next key that went down, or 0.
int keyboard_next_press(void);
