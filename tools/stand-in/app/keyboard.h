#pragma once
#include "app/base.h"

// Makes the device, in place of any that there is.
void keyboard_open(void);

// The DirectInput scan code of the next key that went down, or 0.
int keyboard_next_press(void);

// 0x80 for each key that is down now.
void keyboard_state(u8 keys[256]);
