// Brings Steam's callbacks and packets to the connections.
#pragma once

void transport_start(void);
void transport_pump(void);
