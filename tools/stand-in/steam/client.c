#include "client.h"
#include <windows.h>
#include "callbacks.h"
#include "lobbies.h"
#include "packets.h"
#include "relay.h"

/** Steam gives up on a silent player in two stages, and both come late. */
enum { LOBBY_TIMEOUT_MS = 1000, SESSION_TIMEOUT_MS = 3000 };

Client client = {.options.player = 1};
static CRITICAL_SECTION lock;

typedef struct {
  bool gone, out_of_lobbies, timed_out, had_session;
  uint32_t since;
} Absence;

static Absence absences[MAX_PLAYERS + 1];

BOOL WINAPI DllMain(HINSTANCE module, DWORD reason, void *reserved) {
  (void)module, (void)reserved;
  if (reason == DLL_PROCESS_ATTACH) InitializeCriticalSection(&lock);
  return TRUE;
}

int client_lock(void) {
  EnterCriticalSection(&lock);
  return 0;
}

void client_unlock(int *unused) {
  (void)unused;
  LeaveCriticalSection(&lock);
}

bool SteamAPI_Init(void) { return client.running = true; }

void SteamAPI_Shutdown(void) {
  LOCKED;
  relay_close();
  client.running = client.logged_on = false;
}

bool Simulation_Connect(const SimulationOptions *options) {
  client.options = *options;
  return relay_connect();
}

uint32_t Simulation_Time(void) { return client.now; }

static void receive(int from, const Record *record) {
  if (record->kind == RECORD_PACKET) {
    packets_receive(from, record);
  } else if (record->kind == RECORD_GONE) {
    absences[from] = (Absence){.gone = true, .since = client.now, .had_session = packets_has_session(from)};
  } else {
    lobbies_apply(from, record);
  }
}

static void time_out(int player, Absence *absence) {
  uint32_t silence = client.now - absence->since;
  if (!absence->out_of_lobbies && silence >= LOBBY_TIMEOUT_MS) {
    absence->out_of_lobbies = true;
    absence->had_session &= lobbies_disconnect(player);
  }
  if (!absence->timed_out && silence >= SESSION_TIMEOUT_MS) {
    absence->timed_out = true;
    if (absence->had_session) packets_fail_session(player);
  }
}

bool Simulation_Step(uint32_t elapsed_ms) {
  LOCKED;
  if (!relay_exchange(receive)) return false;
  client.now += elapsed_ms;
  if (!client.logged_on) callbacks_post(STEAM_SERVERS_CONNECTED, "", 1);
  client.logged_on = true;
  for (int player = 1; player <= MAX_PLAYERS; player++) {
    if (absences[player].gone) time_out(player, &absences[player]);
  }
  packets_step();
  return true;
}
