#include "packets.h"
#include <stdlib.h>
#include <string.h>
#include "callbacks.h"
#include "client.h"
#include "refusals.h"
#include "wire.h"

#define SELF __attribute__((unused)) void *self

enum { ANY_CHANNEL = -1 };

typedef struct Packet {
  struct Packet *next;
  SteamId from;
  int channel;
  uint32_t due, length;
  uint8_t data[];
} Packet;

typedef struct {
  bool accepted, announced;
  uint8_t error;
  uint32_t last_reliable_due;
} Session;

/** Ordered by the time they arrive. */
static Packet *packets;
/** By player. Strangers share the first. */
static Session sessions[MAX_PLAYERS + 1];

static Session *session_with(SteamId id) { return &sessions[player_of_id(id)]; }

static void enqueue(SteamId from, const void *data, uint32_t length, int channel, uint32_t due) {
  Packet **place = &packets;
  while (*place && (*place)->due <= due) place = &(*place)->next;
  Packet *packet = malloc(sizeof *packet + length);
  *packet = (Packet){*place, from, channel, due, length};
  memcpy(packet->data, data, length);
  *place = packet;
}

void packets_receive(int from, const Record *record) {
  if (record->target != own_id()) return;
  uint32_t due = client.now + record->delay_ms;
  if (record->number >= SEND_RELIABLE) {
    uint32_t *last = &sessions[from].last_reliable_due;
    due = *last = due > *last ? due : *last;
  }
  enqueue(id_of_player(from), record->data, record->length, record->channel, due);
}

void Simulation_Inject(SteamId from, const void *data, uint32_t length, int channel) {
  LOCKED;
  enqueue(from, data, length, channel, client.now);
}

void packets_step(void) {
  for (Packet *packet = packets; packet && packet->due <= client.now; packet = packet->next) {
    Session *session = session_with(packet->from);
    if (session->accepted || session->announced) continue;
    session->announced = true;
    callbacks_post(STEAM_SESSION_REQUEST, &packet->from, sizeof packet->from);
  }
}

bool packets_has_session(int player) { return sessions[player].accepted; }

void packets_fail_session(int player) {
  sessions[player] = (Session){.error = SESSION_TIMED_OUT};
  callbacks_post(STEAM_SESSION_FAILED, &(SessionFailed){id_of_player(player), SESSION_TIMED_OUT}, sizeof(SessionFailed));
}

static Packet **next_readable(int channel) {
  for (Packet **place = &packets; *place && (*place)->due <= client.now; place = &(*place)->next) {
    if ((*place)->channel == channel && session_with((*place)->from)->accepted) return place;
  }
  return NULL;
}

static void discard(Packet **place) {
  Packet *packet = *place;
  *place = packet->next;
  free(packet);
}

static void discard_from(SteamId peer, int channel) {
  for (Packet **place = &packets; *place;) {
    if ((*place)->from == peer && (channel == ANY_CHANNEL || (*place)->channel == channel)) discard(place);
    else place = &(*place)->next;
  }
}

static bool __thiscall send_packet(SELF, SteamId to, const void *data, uint32_t length, int type, int channel) {
  LOCKED;
  uint32_t limit = type >= SEND_RELIABLE ? MAX_RELIABLE_PACKET : MAX_UNRELIABLE_PACKET;
  if (!client.logged_on || !player_of_id(to) || length > limit) return false;
  session_with(to)->accepted = true;
  wire_send(to, data, length, type, channel);
  return true;
}

static bool __thiscall is_available(SELF, uint32_t *size, int channel) {
  LOCKED;
  Packet **place = next_readable(channel);
  if (size) *size = place ? (*place)->length : 0;
  return place != NULL;
}

/** As in Steam, a packet too long for the buffer is cut. */
static bool __thiscall read_packet(SELF, void *buffer, uint32_t capacity, uint32_t *size, SteamId *from, int channel) {
  LOCKED;
  Packet **place = next_readable(channel);
  if (!place) return false;
  uint32_t length = (*place)->length < capacity ? (*place)->length : capacity;
  memcpy(buffer, (*place)->data, length);
  if (size) *size = length;
  if (from) *from = (*place)->from;
  discard(place);
  traffic.received++;
  return true;
}

static bool __thiscall accept_session(SELF, SteamId peer) {
  LOCKED;
  return session_with(peer)->accepted = true;
}

static bool __thiscall close_session(SELF, SteamId peer) {
  LOCKED;
  bool was_open = session_with(peer)->accepted;
  *session_with(peer) = (Session){0};
  discard_from(peer, ANY_CHANNEL);
  return was_open;
}

static bool __thiscall close_channel(SELF, SteamId peer, int channel) {
  LOCKED;
  discard_from(peer, channel);
  return session_with(peer)->accepted;
}

static bool __thiscall session_state(SELF, SteamId peer, SessionState *state) {
  LOCKED;
  const Session *session = session_with(peer);
  if (!session->accepted && !session->error) return false;
  *state = (SessionState){.active = session->accepted, .error = session->error, .ip = 0x7f000001};
  state->port = client.options.relay_port;
  return true;
}

static const NetworkingMethods methods = {
    send_packet, is_available, read_packet, accept_session, close_session, close_channel, session_state,
    {refuse_1, refuse_4, refuse_5, refuse_3, refuse_2, refuse_2, refuse_4, refuse_2, refuse_4, refuse_3, refuse_5,
     refuse_5, refuse_3, refuse_1, refuse_1},
};

Networking *SteamNetworking(void) {
  static Networking networking = {&methods};
  return client.running ? &networking : NULL;
}
