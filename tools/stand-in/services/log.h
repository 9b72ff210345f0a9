#pragma once
#include "app/base.h"

void log_open(void);

// The engine's log takes text in fragments, from any thread. A line is a prefix, any number of parts, and an end.
void log_begin(void);
void engine_log_sink(const char *fragment);
void log_end(void);

void log_line(const char *format, ...) PRINTF_LIKE(1, 2);

enum { ONLINE_INFO = 1, ONLINE_WARNING, ONLINE_FAILURE };

// The online layer's log. As in the retail game it goes nowhere, unless someone hooks it.
void online_log(void *object, const char *tag, int level, const char *format, ...) PRINTF_LIKE(4, 5);
