// Shows the match in the real game's layouts, to those who look from outside. The simulation reads none of it.
#pragma once

void state_start(void);
// After each tick.
void state_publish(void);
void state_stop(void);

// What the three above are made of.
void setup_publish(void);
void containers_publish(void);
void entities_start(void);
void entities_publish(void);
void entities_stop(void);
void sweep_start(void);
void sweep_stop(void);
unsigned sweep_globals_hash(void);
