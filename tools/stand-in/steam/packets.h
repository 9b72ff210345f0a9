// SteamNetworking005: sessions with peers, and the packets that have come from them.
#pragma once
#include "relay.h"

void packets_receive(int from, const Record *);
/** Announces packets from peers that the game has not accepted yet. */
void packets_step(void);
bool packets_has_session(int player);
void packets_fail_session(int player);
