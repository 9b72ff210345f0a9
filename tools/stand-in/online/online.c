#include "online/online.h"
#include "app/clock.h"
#include "app/scene.h"
#include "app/stages.h"
#include "app/window.h"
#include "online/lan.h"
#include "online/listener.h"
#include "online/lobby.h"
#include "online/options.h"
#include "online/outcome.h"
#include "online/service.h"
#include "online/situations.h"
#include "online/states.h"
#include "online/transport.h"

enum { LONGEST_STEP_MS = 100 };

static Listener connected_listener;
static bool just_connected, network_runs;

static void on_connected(void *owner, void *data) {
  (void)owner, (void)data;
  just_connected = true;
}

// The players' windows would otherwise lie exactly on top of one another, and look alike.
static void set_window_apart(void) {
  char title[32];
  snprintf(title, sizeof title, "Stand-in game, player %d", options.player);
  SetWindowTextA(window, title);
  int corner = 40 * options.player;
  SetWindowPos(window, NULL, corner, corner, 0, 0, SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
}

static void start_steam(void) {
  SteamAPI_Init();
  listen_for(&connected_listener, STEAM_SERVERS_CONNECTED, 1, on_connected, NULL);
  if (!options.relay_port) return;
  set_window_apart();
  lan_probe();
  transport_start();
  SimulationOptions network = {options.relay_port, options.player, options.players, scene_seed, clock_is_virtual()};
  if (!Simulation_Connect(&network)) outcome_fail(OUTCOME_NO_START, "nothing listens on the relay's port");
}
AT_STAGE(STAGE_START, start_steam)

bool online_is_wanted(void) { return options.relay_port != 0; }

void online_confirm(void) {
  if (in_lobby() && lobby_owner() == options.player) net_service->start_wanted = true;
  if (network_runs && !net_service) service_create(options.player == options.first_host);
}

void online_cancel(void) {
  if (net_service && !net_service->leaving) service_leave();
}

bool online_begin_frame(void) {
  static u32 previous;
  if (!options.relay_port) return true;
  u32 now = engine_clock();
  if (!Simulation_Step(network_runs ? min(now - previous, LONGEST_STEP_MS) : 0)) return !network_runs;
  previous = now;
  return network_runs = true;
}

static void update_online(void) {
  if (!network_runs) return SteamAPI_RunCallbacks();
  run_on_net_thread(transport_pump);
  if (just_connected) service_create(options.player == options.first_host);
  just_connected = false;
  if (net_service) service_update();
  if (net_service) situation_update();
  outcome_update();
}
AT_STAGE(STAGE_FRAME, update_online)

void online_stop(void) {
  if (net_service && !options.keeps_session) service_destroy();
}

static void stop_steam(void) {
  if (net_service) service_destroy();
  SteamAPI_Shutdown();
}
AT_STAGE(STAGE_EXIT, stop_steam)
