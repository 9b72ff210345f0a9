// Brings Steam's callbacks and packets to the connections.
#pragma once
#include "app/base.h"

void transport_start(void);
void transport_pump(void);

// The id of the thread that pumped last.
extern DWORD transport_thread;
