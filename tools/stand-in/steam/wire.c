#include "wire.h"
#include <string.h>
#include "client.h"
#include "relay.h"

/** Steam repeats a lost reliable packet by itself, which costs this long. */
enum { RELIABLE_REPEAT_MS = 200 };

Traffic traffic;
static Conditions conditions;

Conditions *Simulation_Conditions(void) { return &conditions; }
const Traffic *Simulation_Traffic(void) { return &traffic; }

/** The nth number of one of this player's seeded sequences. */
static uint32_t seeded(uint32_t sequence, uint32_t n) {
  uint32_t value = client.options.seed * 0x9e3779b9 + ((client.options.player * 16 + sequence) << 24) + n;
  value = (value ^ value >> 16) * 0x85ebca6b;
  value = (value ^ value >> 13) * 0xc2b2ae35;
  return value ^ value >> 16;
}

/** The game's channel draws from a sequence of its own, so other traffic does not change which packets it loses. */
static uint32_t draw(int to, int channel) {
  static uint32_t draws[MAX_PLAYERS + 1][2];
  return seeded(to * 2 + (channel != 0), draws[to][channel != 0]++);
}

/** How long the line stays dead from now. */
static uint32_t outage_ms(void) {
  if (conditions.cut_until > client.now) return conditions.cut_until - client.now;
  bool dropped_out = (int)(seeded(0, client.now / 1000) % 100) < conditions.drop_out_percent;
  return dropped_out ? 1000 - client.now % 1000 : 0;
}

void wire_send(SteamId to, const void *data, uint32_t length, int type, int channel) {
  uint32_t chance = draw(player_of_id(to), channel);
  uint32_t outage = outage_ms();
  bool lost = outage || (int)(chance % 100) < conditions.loss_percent;
  if (conditions.lose && conditions.lose(data, length, channel)) {
    conditions.lose = NULL;
    lost = true;
  }
  // Up to a quarter more, so packets can overtake each other.
  uint32_t delay = conditions.delay_ms + (chance >> 8) % (conditions.delay_ms / 4 + 1);
  if (lost && type >= SEND_RELIABLE) {
    delay += outage + RELIABLE_REPEAT_MS;
    lost = false;
  }

  SentPacket *noted = &traffic.record[traffic.sent++ % SENT_RECORD_SIZE];
  *noted = (SentPacket){client.now, length, player_of_id(to), channel, type, lost, {0}};
  memcpy(noted->start, data, length < sizeof noted->start ? length : sizeof noted->start);
  traffic.lost += lost;
  if (!lost) relay_send((Record){RECORD_PACKET, length, to, .number = type, .channel = channel, .delay_ms = delay}, data);
}
