// The switches of online play.
#pragma once
#include "app/base.h"

typedef struct {
  int relay_port;  // 0 offline.
  int player, players, first_host;
  int matches;     // How many the host starts unasked.
  int turn_limit;  // 0 for none.
  int level_code, scheme_code;
  bool second_thread, keeps_session;
} OnlineOptions;

extern OnlineOptions options;
