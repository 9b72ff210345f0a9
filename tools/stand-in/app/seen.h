// The input that has reached the game, for the verb `input.seen`.
#pragma once
#include "app/base.h"

// A DirectInput record.
void seen_key(u8 key, bool down);

// Any window message; those that are not input are left out.
void seen_message(UINT message, WPARAM w, LPARAM l);
