// This machine's Steam client.
#pragma once
#include "simulation.h"

typedef struct {
  SimulationOptions options;
  bool running, logged_on;
  uint32_t now;
} Client;

extern Client client;

static inline SteamId own_id(void) { return id_of_player(client.options.player); }

int client_lock(void);
void client_unlock(int *);

/** Holds the client's lock until the block ends: Steam may be called from any thread. */
#define LOCKED __attribute__((cleanup(client_unlock), unused)) int locked_ = client_lock()
