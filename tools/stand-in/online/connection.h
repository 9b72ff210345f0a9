// XSteamConnection: ordered, acknowledged delivery to one peer, over Steam's unreliable packets.
#pragma once
#include "online/listener.h"

// A packet starts with a u32: its sequence number, then the type in the lowest two bits.
enum { PACKET_DATA, PACKET_ACKNOWLEDGEMENT, PACKET_RESEND_REQUEST };
enum { GAME_CHANNEL = 0, HEADER_SIZE = 4, MAX_PAYLOAD = MAX_UNRELIABLE_PACKET - HEADER_SIZE };

typedef struct PacketNode {
  u8 *packet;
  u32 length;
  struct PacketNode *next;
} PacketNode;

typedef struct __attribute__((packed)) {
  u8 unknown[0x14];
  SteamId id;
} Address;

enum { CONNECTION_OPEN = 1, CONNECTION_CLOSED };

typedef struct {
  const void *vtable;
  u8 unknown[0x10];
  Address *address;
  u32 unknown2;
  PacketNode *unacknowledged;
  u32 unknown3;
  u32 last_sent, last_delivered, first_to_resend, state;
  u8 unknown4[8];
  bool retry_armed;
  u32 retry_deadline;
  // The stand-in's own, from here on.
  PacketNode *early, *inbox;
  Listener failure_listener;
} Connection;
FIELD_AT(Connection, address, 0x14);
FIELD_AT(Connection, unacknowledged, 0x1c);
FIELD_AT(Connection, last_sent, 0x24);
FIELD_AT(Connection, state, 0x30);
FIELD_AT(Connection, retry_armed, 0x3c);
FIELD_AT(Connection, retry_deadline, 0x40);

Connection *connection_open(SteamId peer);
void connection_close(Connection *connection);
void connection_send(Connection *connection, const void *payload, u32 length);
void __thiscall engine_connection_receive(Connection *connection, const u8 *packet, u32 length);
void connection_run_timer(Connection *connection);

// Copies the next delivered payload, of MAX_PAYLOAD bytes at most, and gives its length, or -1 if there is none.
int connection_read(Connection *connection, void *payload);
