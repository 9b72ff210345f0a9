// Lines over a loopback socket.
#pragma once
#include "app/base.h"

enum { LONGEST_LINE = 4096 };

bool link_connect(u16 port);
void link_write(const char *text);

// The next whole line, which lasts until the next call, or null. The game quits when the other end goes away.
char *link_read_line(void);
