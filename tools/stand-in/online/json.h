// Builds a verb's answer piece by piece.
#pragma once
#include "control/control.h"

void json_add(const char *format, ...) PRINTF_LIKE(1, 2);

// Adds a comma, unless an object or an array has just been opened.
void json_next(void);
void json_member(const char *key, const char *text);
void json_answer(void);

static inline const char *json_bool(bool value) { return value ? "true" : "false"; }
