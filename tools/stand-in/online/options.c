#include "online/options.h"
#include "app/switches.h"
#include "steam/simulation.h"

OnlineOptions options = {.player = 1, .players = 2, .first_host = 1, .level_code = 1, .scheme_code = 1};

static int player_number(const char *text) { return max(1, min(atoi(text), MAX_PLAYERS)); }

SWITCH(RELAY) { options.relay_port = atoi(value); }
SWITCH(PLAYER) { options.player = player_number(value); }
SWITCH(PLAYERS) { options.players = player_number(value); }
SWITCH(HOST) { options.first_host = player_number(value); }
SWITCH(MATCHES) { options.matches = atoi(value); }
SWITCH(TURNS) { options.turn_limit = atoi(value); }
SWITCH(LEVELCODE) { options.level_code = atoi(value); }
SWITCH(SCHEMECODE) { options.scheme_code = atoi(value); }
SWITCH(NETTHREAD) { options.second_thread = true; }
SWITCH(KEEPSESSION) { options.keeps_session = true; }
SWITCH(LOSS) { Simulation_Conditions()->loss_percent = atoi(value); }
SWITCH(DELAY) { Simulation_Conditions()->delay_ms = max(0, atoi(value)); }
SWITCH(DROPOUTS) { Simulation_Conditions()->drop_out_percent = atoi(value); }
