// Shows the match in the real game's layouts, to those who look from outside. Only a worm's container leads back.
#pragma once

void state_start(void);
// After each tick.
void state_publish(void);
void state_stop(void);

// Takes what others have written to a worm's position, velocity and flags, and then shows the worm as it is.
void container_exchange(int slot);
void *container_of_worm(int slot);

// What the three above are made of.
void setup_publish(void);
void containers_start(void);
void containers_publish(void);
void entities_start(void);
void entities_publish(void);
void entities_stop(void);
void sweep_start(void);
void sweep_stop(void);
unsigned sweep_globals_hash(void);
