#include "online/service.h"
#include "match/match.h"
#include "online/lobby.h"
#include "online/outcome.h"
#include "online/players.h"
#include "online/protocol.h"
#include "online/session.h"
#include "online/states.h"
#include "online/throttle.h"
#include "online/validation.h"
#include "services/log.h"

enum { LEAVE_WITHIN_MS = 2000, HEARTBEAT_MS = 250 };

// The game's bug: at exit the input translation is already gone, and this writes to it all the same.
void engine_flag_input_translation(void);

void service_create(bool as_host) {
  NetService *service = calloc(1, sizeof *service);
  service->state = engine_state_init;
  service->session = calloc(1, sizeof(Session));
  service->players = calloc(1, sizeof(PlayerContainer));
  service->throttle = throttle_create();
  net_service = service;
  outcome_reset();
  if (as_host) lobby_create();
}

void service_destroy(void) {
  NetService *service = net_service;
  if (service->game_begun) match_stop();
  engine_throttle_set_paused(service->throttle, false);
  validations_clear();
  while (service->players->count > 0) player_remove(service->players->items[0]);
  lobby_leave();
  engine_flag_input_translation();
  net_service = NULL;
  free(service->validations);
  free(service->throttle);
  free(service->players);
  free(service->session);
  free(service);
}

SITE_BODY void __thiscall abort_game_body(NetService *service, u32 code) {
  online_log(service, "AbortGame", ONLINE_FAILURE, "Aborting with code %08x", code);
  log_line("This session is no longer available (%08x)", code);
  outcome_abort(code, (u32)__builtin_return_address(0));
  engine_throttle_set_paused(service->throttle, false);
  service->aborted = true;
}

void service_leave(void) {
  net_service->leaving = true;
  net_service->leaving_since = Simulation_Time();
}

void service_vanish(void) {
  SteamAPI_Shutdown();
  TerminateProcess(GetCurrentProcess(), 0);
}

static void log_heartbeat(void) {
  static u32 next;
  if (Simulation_Time() < next) return;
  next = Simulation_Time() + HEARTBEAT_MS;
  online_log(net_service, "ProcessHeartBeat", ONLINE_INFO, "%d players", net_service->session->player_count);
}

static bool may_leave(const NetService *service) {
  return all_is_acknowledged() || Simulation_Time() - service->leaving_since >= LEAVE_WITHIN_MS;
}

void service_update(void) {
  NetService *service = net_service;
  if (service->leaving && may_leave(service)) {
    outcome_fail(OUTCOME_LEFT, "by choice");
    return service_destroy();
  }
  if (service->leaving) return;
  if (!service->aborted && service->session->state_bits) {
    log_heartbeat();
    notes_receive();
    if (service->game_begun) validations_check();
  }
  if (!service->aborted && service->session->state_bits) session_update();
  if (!service->aborted) states_run();
  if (service->aborted) service_destroy();
}
