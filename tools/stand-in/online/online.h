// What the main loop asks of online play.
#pragma once
#include "app/base.h"

// Whether the game was started to play online. It then never shows an offline match.
bool online_is_wanted(void);

// What Enter and Esc do online: the host starts a match, and anyone may leave or look for a lobby again.
void online_confirm(void);
void online_cancel(void);

// Steps the network. False if the frame has to wait for another player's machine.
bool online_begin_frame(void);

// Leaves the session before the services go, as quitting through the menus does.
void online_stop(void);

// Which thread the real game runs its transport and its exit on is unknown. Under /NETTHREAD this runs `job` on a
// second one and waits for it; otherwise it just calls it.
void run_on_net_thread(void (*job)(void));
