// NetService and what hangs off it. Fields past a struct's last pinned one are the stand-in's own.
#pragma once
#include "online/connection.h"

typedef struct {
  u8 unknown[0x40];
  Connection *channel;  // Null for ourselves, and once the player is gone.
  u8 unknown2[0xa];
  bool is_local;
  u8 unknown3[2];
  bool has_loaded, surrenders_next_turn, has_surrendered;
  int number, team, validated_turn;
  bool ready;
} Player;
FIELD_AT(Player, is_local, 0x4e);
FIELD_AT(Player, has_loaded, 0x51);
FIELD_AT(Player, has_surrendered, 0x53);

// Its real layout is unknown: outsiders go through engine_player_count and engine_player_at.
typedef struct {
  Player *items[MAX_PLAYERS];
  int count;
} PlayerContainer;

enum { SESSION_JOINED = 1, SESSION_HOSTING = 2, SESSION_PLAYING = 4 };

typedef struct {
  u8 unknown[0x18];
  u32 state_bits;
  u8 unknown2[0x30];
  int player_count;
  u8 unknown3[0x30];
  int viability_offset;
  int host;
} Session;
FIELD_AT(Session, player_count, 0x4c);
FIELD_AT(Session, viability_offset, 0x80);

enum { ALL_INPUT_TYPES = 0x3f };
#define LEAD_END_OF_TURN ((u32)-1)
#define LEAD_END_OF_GAME ((u32)-2)

typedef struct {
  u8 unknown[0x20];
  bool paused, automatic;
  u8 received_types;
  u32 lead_time;  // The simulation may run up to here.
  bool host_changed_in_match;
} Throttle;
FIELD_AT(Throttle, received_types, 0x22);
FIELD_AT(Throttle, lead_time, 0x24);

enum { VALIDATE_TIME_SYNC = 1, VALIDATE_TURN_END };

typedef struct {
  u8 unknown[0x18];
  u32 clock;
  u8 unknown2[0x6d];
  u8 source;
  int sender, turn;
  u32 checksum, cameras;
} Validation;
FIELD_AT(Validation, source, 0x89);

typedef struct NetService NetService;
typedef void __thiscall State(NetService *service);

struct NetService {
  u8 unknown[0x20];
  State *state;
  u8 unknown2[0x65];
  bool viability_armed;
  Session *session;
  u8 unknown3[0x418];
  PlayerContainer *players;
  u8 unknown4[0x10];
  bool game_begun, in_game, game_ended;
  u8 unknown5;
  bool current_surrendered;
  u8 unknown6[0x17];
  Throttle *throttle;
  u32 validation_count, unknown7;
  Validation **validations;
  u32 state_since, leaving_since;
  bool aborted, leaving, start_wanted, surrender_wanted;
};
FIELD_AT(NetService, viability_armed, 0x89);
FIELD_AT(NetService, session, 0x8c);
FIELD_AT(NetService, players, 0x4a8);
FIELD_AT(NetService, game_begun, 0x4bc);
FIELD_AT(NetService, current_surrendered, 0x4c0);
FIELD_AT(NetService, throttle, 0x4d8);
FIELD_AT(NetService, validations, 0x4e4);

// Null outside a lobby.
extern NetService *net_service;
