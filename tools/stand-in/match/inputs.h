// Time-stamped inputs, which are all that a match depends on besides its setup.
#pragma once
#include "app/base.h"

typedef enum { INPUT_PLAIN, INPUT_INT, INPUT_TWO_INTS, INPUT_FLOAT, INPUT_TWO_FLOATS, INPUT_STRING } InputType;

// Input.Fire          plain
// Input.SelectWeapon  int: a Weapon
// Input.Walk          two ints: a turn in degrees, and ticks to walk for
// Input.SetPower      float: 0 to 1
// Input.Aim           two floats: added to yaw and pitch, so that applying one twice changes the match
// Input.Taunt         string: shown, and no part of the checksum
typedef struct {
  InputType type;
  u16 id;    // Of the message.
  u32 time;  // The simulation time, in ms, at which it takes effect.
  union {
    int ints[2];
    float floats[2];
    char text[32];
  };
} Input;

// Hands a local input to the game's sender of its type, under that name and for the next tick.
void inputs_send(const char *name, Input input);

// Inputs of the same time apply in the order stored. One whose time has passed applies at the next tick.
void inputs_store(const Input *input);
void inputs_store_remote(const Input *input);

// Posts those that are due, as messages.
void inputs_dispatch(u32 time);
void inputs_clear(void);
