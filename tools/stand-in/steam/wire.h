// The line that outgoing packets travel: it loses and delays them, and keeps a record.
#pragma once
#include "simulation.h"

extern Traffic traffic;

void wire_send(SteamId to, const void *data, uint32_t length, int type, int channel);
