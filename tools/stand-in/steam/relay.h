// The link to the relay, a loopback server that passes each player's batches to all players in one order.
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef enum {
  RECORD_GONE,
  RECORD_PACKET,
  RECORD_CREATE,
  RECORD_JOIN,
  RECORD_LEAVE,
  RECORD_LOBBY_DATA,
  RECORD_MEMBER_DATA,
  RECORD_CHAT,
  RECORD_OWNER,
  RECORD_TYPE,
  RECORD_JOINABLE,
  RECORD_LIMIT,
} RecordKind;

typedef struct __attribute__((packed)) {
  uint32_t kind, length;
  /** A lobby, or a packet's receiver. */
  uint64_t target;
  uint64_t call;
  int32_t number, channel;
  uint32_t delay_ms;
  uint8_t data[];
} Record;

bool relay_connect(void);
void relay_close(void);
/** Adds a record, with `record.length` bytes of data, to the next batch. */
void relay_send(Record record, const void *data);
/** Sends our batch and hands over the records that are due, ours too. False while we have to wait for others. */
bool relay_exchange(void (*receive)(int from, const Record *));
