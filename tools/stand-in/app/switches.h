// Command-line switches, `/NAME` or `/NAME:value` in any case. Unknown ones are ignored.
#pragma once
#include "app/base.h"

void switch_add(const char *name, void (*take)(const char *value));

// Runs before any service exists, as in the real game.
void switches_parse(void);

// Followed by a function body, in which `value` is the text after the colon, or "".
#define SWITCH(name)                                           \
  static void switch_##name(const char *value);                \
  AT_LOAD(switch_##name) { switch_add(#name, switch_##name); } \
  static void switch_##name(__attribute__((unused)) const char *value)
