// The game's Steam callback objects. A handler may run on the second thread, so it only takes notes.
#pragma once
#include "app/base.h"
#include "steam/simulation.h"

typedef void Handler(void *owner, void *data);

typedef struct {
  SteamCallback steam;
  Handler *handle;
  void *owner;
  int size;
  SteamCall call;
} Listener;

void listen_for(Listener *listener, int id, int size, Handler *handle, void *owner);
void listen_for_result(Listener *listener, SteamCall call, int id, int size, Handler *handle);
void stop_listening(Listener *listener);
