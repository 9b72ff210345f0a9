// NetService's state machine. Its state is the address of a function, which runs once a frame.
#pragma once
#include "online/protocol.h"

State engine_state_init, engine_state_waiting_sim_channel, engine_state_waiting_game_start,
    engine_state_waiting_connections, engine_state_waiting_load, engine_state_in_game,
    engine_state_process_win_or_draw, engine_state_waiting_unload;

static inline bool in_state(State *state) { return net_service && net_service->state == state; }
static inline bool in_lobby(void) { return in_state(engine_state_waiting_game_start); }

// "None" without a NetService.
const char *state_name(void);

void states_run(void);
void states_begin_match(const StartNote *start);
void states_set_ready(bool ready);

// Whether the host is waiting to start a match.
bool states_want_match(void);
