// NetService's life: from looking for a lobby to leaving it.
#pragma once
#include "online/objects.h"

void service_create(bool as_host);
void service_update(void);

// Leaves once the others have all that we sent, or after two seconds.
void service_leave(void);
void service_destroy(void);

// Ends the process with no word to the other players, as a power cut would.
void service_vanish(void);
