#include "online/connection.h"
#include "app/clock.h"
#include "services/log.h"

enum { RETRY_MS = 250, RETRY_WINDOW = 2, MOST_EARLY = 4096 };

extern const char XSteamConnection_vtable[];
void __thiscall engine_connection_build(Connection *connection);
void __thiscall engine_connection_destroy(Connection *connection);
void __thiscall engine_connection_acknowledged(Connection *connection, u32 acknowledged);
void __thiscall engine_connection_failed(Connection *connection, const SessionFailed *failure);

static u32 sequence_of(const u8 *packet) { return *(const u32 *)packet >> 2; }

// Keeps the list in order of sequence, with each number once.
static void insert(PacketNode **place, const u8 *packet, u32 length) {
  while (*place && sequence_of((*place)->packet) < sequence_of(packet)) place = &(*place)->next;
  if (*place && sequence_of((*place)->packet) == sequence_of(packet)) return;
  PacketNode *node = malloc(sizeof *node);
  *node = (PacketNode){memcpy(malloc(length), packet, length), length, *place};
  *place = node;
}

static void drop_first(PacketNode **list) {
  PacketNode *node = *list;
  *list = node->next;
  free(node->packet);
  free(node);
}

static void transmit(Connection *connection, const void *packet, u32 length) {
  STEAM(SteamNetworking, SendP2PPacket, connection->address->id, packet, length, SEND_UNRELIABLE, GAME_CHANNEL);
}

static void transmit_header(Connection *connection, int type, u32 sequence) {
  transmit(connection, &(u32){sequence << 2 | type}, HEADER_SIZE);
}

static void arm_timer(Connection *connection) {
  connection->retry_armed = true;
  connection->retry_deadline = engine_clock() + RETRY_MS;
}

static bool resend(Connection *connection, u32 first, u32 count) {
  bool found = false;
  for (PacketNode *node = connection->unacknowledged; node; node = node->next) {
    if (sequence_of(node->packet) - first >= count) continue;
    transmit(connection, node->packet, node->length);
    found = true;
  }
  return found;
}

void connection_send(Connection *connection, const void *payload, u32 length) {
  if (connection->state != CONNECTION_OPEN) return;
  u8 packet[MAX_UNRELIABLE_PACKET];
  memcpy(packet, &(u32){++connection->last_sent << 2 | PACKET_DATA}, HEADER_SIZE);
  memcpy(packet + HEADER_SIZE, payload, length);
  insert(&connection->unacknowledged, packet, HEADER_SIZE + length);
  transmit(connection, packet, HEADER_SIZE + length);
  if (!connection->retry_armed) arm_timer(connection);
}

void connection_run_timer(Connection *connection) {
  if (connection->state != CONNECTION_OPEN || !connection->retry_armed) return;
  if ((int)(engine_clock() - connection->retry_deadline) < 0) return;
  connection->retry_armed = false;
  if (resend(connection, connection->first_to_resend, RETRY_WINDOW)) arm_timer(connection);
}

// The game's bug: first_to_resend stays at 1, so the timer never covers a later packet.
SITE_BODY void __thiscall connection_acknowledged_body(Connection *connection, u32 acknowledged) {
  if (acknowledged > connection->last_sent) return;
  PacketNode **list = &connection->unacknowledged;
  while (*list && sequence_of((*list)->packet) <= acknowledged) drop_first(list);
  if (!*list) connection->retry_armed = false;
}

static void receive_data(Connection *connection, const u8 *packet, u32 length) {
  u32 before = connection->last_delivered;
  // The game's bug: a repeat means that our acknowledgement was lost, yet it gets no new one.
  if (sequence_of(packet) <= before || sequence_of(packet) > before + MOST_EARLY) return;
  insert(&connection->early, packet, length);
  while (connection->early && sequence_of(connection->early->packet) == connection->last_delivered + 1) {
    insert(&connection->inbox, connection->early->packet, connection->early->length);
    drop_first(&connection->early);
    connection->last_delivered++;
  }
  if (connection->last_delivered > before) transmit_header(connection, PACKET_ACKNOWLEDGEMENT, connection->last_delivered);
  if (connection->early) transmit_header(connection, PACKET_RESEND_REQUEST, connection->last_delivered + 1);
}

SITE_BODY void __thiscall connection_receive_body(Connection *connection, const u8 *packet, u32 length) {
  if (length < HEADER_SIZE || connection->state != CONNECTION_OPEN) return;
  switch (packet[0] & 3) {
    case PACKET_DATA: return receive_data(connection, packet, length);
    case PACKET_ACKNOWLEDGEMENT: return engine_connection_acknowledged(connection, sequence_of(packet));
    case PACKET_RESEND_REQUEST: resend(connection, sequence_of(packet), 1);
  }
}

int connection_read(Connection *connection, void *payload) {
  if (!connection->inbox) return -1;
  int length = connection->inbox->length - HEADER_SIZE;
  memcpy(payload, connection->inbox->packet + HEADER_SIZE, length);
  drop_first(&connection->inbox);
  return length;
}

// The game's bug: it does not ask whose failure this is.
SITE_BODY void __thiscall connection_failed_body(Connection *connection, const SessionFailed *failure) {
  online_log(connection, "OnConnectFail", ONLINE_FAILURE, "Connection closed with error %d", failure->error);
  connection->state = CONNECTION_CLOSED;
}

static void on_failure(void *connection, void *failure) { engine_connection_failed(connection, failure); }

SITE_BODY void __thiscall connection_build_body(Connection *connection) {
  *connection = (Connection){.vtable = XSteamConnection_vtable, .first_to_resend = 1, .state = CONNECTION_OPEN};
  listen_for(&connection->failure_listener, STEAM_SESSION_FAILED, sizeof(SessionFailed), on_failure, connection);
}

SITE_BODY void __thiscall connection_destroy_body(Connection *connection) {
  stop_listening(&connection->failure_listener);
  STEAM(SteamNetworking, CloseP2PSessionWithUser, connection->address->id);
  while (connection->unacknowledged) drop_first(&connection->unacknowledged);
  while (connection->early) drop_first(&connection->early);
  while (connection->inbox) drop_first(&connection->inbox);
  free(connection->address);
  connection->address = NULL;
}

Connection *connection_open(SteamId peer) {
  Connection *connection = calloc(1, sizeof *connection);
  engine_connection_build(connection);
  connection->address = calloc(1, sizeof(Address));
  connection->address->id = peer;
  return connection;
}

void connection_close(Connection *connection) {
  engine_connection_destroy(connection);
  free(connection);
}
