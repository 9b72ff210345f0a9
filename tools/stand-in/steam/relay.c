#include "relay.h"
#include <stdlib.h>
#include <string.h>
#include <winsock2.h>
#include "client.h"

/** In step, a batch is due this many steps after it was sent, so players need not wait for each other every time. */
enum { STEPS_IN_FLIGHT = 3, PATIENCE_MS = 20, IDLE_MS = 2 };

/** All but the first kind are a bare header: the relay's two notices, and a player's greeting. */
enum { BATCH_RECORDS, BATCH_OPEN, BATCH_GONE, BATCH_HELLO };

typedef struct {
  uint32_t length;
  uint16_t player, kind;
} BatchHeader;

typedef struct Batch {
  struct Batch *next;
  BatchHeader header;
  uint8_t records[];
} Batch;

typedef struct {
  uint8_t *bytes;
  size_t length;
} Buffer;

static SOCKET link_socket = INVALID_SOCKET;
static Buffer outgoing, incoming;
static Batch *arrived;
static bool opened, broken, gone[MAX_PLAYERS + 1];
static uint32_t steps;

static void append(Buffer *buffer, const void *bytes, size_t length) {
  if (length == 0) return;
  buffer->bytes = realloc(buffer->bytes, buffer->length + length);
  memcpy(buffer->bytes + buffer->length, bytes, length);
  buffer->length += length;
}

static void start_batch(void) {
  outgoing.length = 0;
  append(&outgoing, &(BatchHeader){.player = client.options.player}, sizeof(BatchHeader));
}

static void send_batch(void) {
  ((BatchHeader *)outgoing.bytes)->length = outgoing.length - sizeof(BatchHeader);
  send(link_socket, (const char *)outgoing.bytes, outgoing.length, 0);
  start_batch();
}

bool relay_connect(void) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(client.options.relay_port)};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
  link_socket = socket(AF_INET, SOCK_STREAM, 0);
  setsockopt(link_socket, IPPROTO_TCP, TCP_NODELAY, (const char *)&(BOOL){TRUE}, sizeof(BOOL));
  start_batch();
  BatchHeader hello = {.player = client.options.player, .kind = BATCH_HELLO};
  return connect(link_socket, (struct sockaddr *)&address, sizeof address) == 0 &&
         send(link_socket, (const char *)&hello, sizeof hello, 0) == sizeof hello;
}

void relay_close(void) {
  if (link_socket == INVALID_SOCKET) return;
  send_batch();
  // Closing with unread bytes would reset the link, and the last batch could be lost.
  shutdown(link_socket, SD_SEND);
  for (char rest[4096]; recv(link_socket, rest, sizeof rest, 0) > 0;) continue;
  closesocket(link_socket);
  link_socket = INVALID_SOCKET;
}

void relay_send(Record record, const void *data) {
  if (link_socket == INVALID_SOCKET) return;
  append(&outgoing, &record, sizeof record);
  append(&outgoing, data, record.length);
}

static void keep(const BatchHeader *header) {
  if (header->kind == BATCH_OPEN) {
    opened = true;
    return;
  }
  Batch **end = &arrived;
  while (*end) end = &(*end)->next;
  *end = calloc(1, sizeof(Batch) + header->length);
  (*end)->header = *header;
  memcpy((*end)->records, header + 1, header->length);
}

/** False if nothing came in that time. */
static bool read_batches(int timeout_ms) {
  fd_set readable = {1, {link_socket}};
  if (broken || select(0, &readable, NULL, NULL, &(TIMEVAL){0, timeout_ms * 1000}) != 1) return false;
  static char chunk[65536];
  int length = recv(link_socket, chunk, sizeof chunk, 0);
  broken = length <= 0;
  if (broken) return false;
  append(&incoming, chunk, length);

  size_t used = 0;
  while (incoming.length - used >= sizeof(BatchHeader)) {
    const BatchHeader *header = (const BatchHeader *)(incoming.bytes + used);
    if (incoming.length - used - sizeof *header < header->length) break;
    keep(header);
    used += sizeof *header + header->length;
  }
  memmove(incoming.bytes, incoming.bytes + used, incoming.length -= used);
  return true;
}

static Batch **next_from(int player) {
  Batch **place = &arrived;
  while (*place && (*place)->header.player != player) place = &(*place)->next;
  return place;
}

static void hand_over(Batch **place, void (*receive)(int, const Record *)) {
  Batch *batch = *place;
  *place = batch->next;
  int from = batch->header.player;
  gone[from] = batch->header.kind == BATCH_GONE;
  if (gone[from]) receive(from, &(Record){.kind = RECORD_GONE});
  for (uint32_t at = 0; at < batch->header.length;) {
    const Record *record = (const Record *)(batch->records + at);
    receive(from, record);
    at += sizeof *record + record->length;
  }
  free(batch);
}

static bool exchange_in_step(void (*receive)(int, const Record *)) {
  if (steps >= STEPS_IN_FLIGHT) {
    for (int player = 1; player <= client.options.players; player++) {
      while (!gone[player] && !*next_from(player)) {
        if (!read_batches(PATIENCE_MS)) return false;
      }
    }
    for (int player = 1; player <= client.options.players; player++) {
      if (!gone[player]) hand_over(next_from(player), receive);
    }
  }
  steps++;
  send_batch();
  return true;
}

bool relay_exchange(void (*receive)(int, const Record *)) {
  if (link_socket == INVALID_SOCKET) return false;
  if (!opened) read_batches(client.options.in_step ? IDLE_MS : 0);
  if (!opened) return false;
  if (client.options.in_step) return exchange_in_step(receive);

  if (outgoing.length > sizeof(BatchHeader)) send_batch();
  while (read_batches(0)) continue;
  while (arrived) hand_over(&arrived, receive);
  return true;
}
