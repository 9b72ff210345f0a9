// The exports that the real DLL lacks: they set up the simulated network, and look into it.
#pragma once
#include "steam_api.h"

enum { MAX_PLAYERS = 4 };

/** Players count from 1. Their ids lie above those that Steam has handed out. */
static inline SteamId id_of_player(int player) { return 76561199990265728ull + player; }

/** 0 for a stranger. */
static inline int player_of_id(SteamId id) {
  return id > id_of_player(0) && id <= id_of_player(MAX_PLAYERS) ? (int)(id - id_of_player(0)) : 0;
}

typedef struct {
  int relay_port, player, players;
  uint32_t seed;
  /** All players take their steps together, which makes a run repeatable. */
  bool in_step;
} SimulationOptions;

/** What happens to the packets that this player sends. */
typedef struct {
  int loss_percent;
  uint32_t delay_ms;
  /** The share of whole seconds in which nothing gets through. */
  int drop_out_percent;
  /** Until this time nothing gets through. */
  uint32_t cut_until;
  /** Loses one chosen packet. */
  bool (*lose)(const uint8_t *data, uint32_t length, int channel);
} Conditions;

typedef struct {
  uint32_t time, length;
  int to, channel, type;
  bool lost;
  uint8_t start[64];
} SentPacket;

enum { SENT_RECORD_SIZE = 512 };

typedef struct {
  uint32_t sent, lost, received;
  /** Packet n is at n % SENT_RECORD_SIZE. */
  SentPacket record[SENT_RECORD_SIZE];
} Traffic;

/** Without this call Steam stays offline and opens no socket. */
STEAM_API bool Simulation_Connect(const SimulationOptions *);
/** Lets `elapsed_ms` pass on the network. False, with no time passed, while another player has to catch up. */
STEAM_API bool Simulation_Step(uint32_t elapsed_ms);
STEAM_API uint32_t Simulation_Time(void);
STEAM_API Conditions *Simulation_Conditions(void);
STEAM_API const Traffic *Simulation_Traffic(void);
/** Makes a packet arrive as if `from` had sent it. */
STEAM_API void Simulation_Inject(SteamId from, const void *data, uint32_t length, int channel);
/** False past the member's last key. */
STEAM_API bool Simulation_MemberData(SteamId lobby, SteamId member, int index, const char **key, const char **value);
