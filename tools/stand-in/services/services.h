#pragma once
#include "services/objects.h"

void services_start(void);

// In the real game's order, which is the cause of its crashes at exit.
void services_stop(void);

// Pauses are counted, and the simulation's clock stands still while any is held.
void application_pause(void);
void application_unpause(void);

// A match exists, to those who look from outside, exactly while its script service has a VM.
void script_service_start(void);
void script_service_init(void);
void script_service_tick(void);
// Calls the script's StartTurn. False if the script is halted.
bool script_service_start_turn(void);
void script_service_stop(void);
