#include "fixes.h"

enum { DATA = 0, ACKNOWLEDGEMENT = 1, TYPE_MASK = 3, SEQUENCE_SHIFT = 2, HEADER_BYTES = 4 };
enum { RETRY_MS = 250, MAX_PACKETS_WALKED = 4096, UNRELIABLE = 0, GAME_CHANNEL = 0 };

typedef bool(__thiscall *SendP2PPacket)(void *, uint64_t peer, const void *, uint32_t length, int type, int channel);

Links links;

// 0 while the connection is being set up or torn down.
static uint64_t peer_of(uint32_t connection) {
  uint32_t address = FIELD(uint32_t, connection, Connection_peer);
  return address ? FIELD(uint64_t, address, PeerAddress_steamId) : 0;
}

static bool awaits_more_than(uint32_t connection, uint32_t acknowledged) {
  uint32_t packet = FIELD(uint32_t, connection, Connection_unacknowledged);
  for (int walked = 0; packet && walked < MAX_PACKETS_WALKED; walked++) {
    const uint32_t *header = FIELD(uint32_t *, packet, SentPacket_data);
    bool is_whole = header && FIELD(uint32_t, packet, SentPacket_length) >= HEADER_BYTES;
    if (is_whole && *header >> SEQUENCE_SHIFT > acknowledged) return true;
    packet = FIELD(uint32_t, packet, SentPacket_next);
  }
  return false;
}

HANDLER(report_acknowledgement) {
  links.report(ACKNOWLEDGED, peer_of(registers->ecx), registers->arguments[0]);
  return false;
}

// The game's timer resends from a number that it never moves, and stops while packets are still under way.
HANDLER(fix_retransmit) {
  uint32_t connection = registers->ecx, acknowledged = registers->arguments[0];
  uint32_t *first_to_resend = &FIELD(uint32_t, connection, Connection_firstToResend);
  Event event = ACKNOWLEDGED;
  if (acknowledged >= *first_to_resend && acknowledged <= FIELD(uint32_t, connection, Connection_lastSent)) {
    *first_to_resend = acknowledged + 1;
    event = WINDOW_MOVED;
  }
  if (!FIELD(uint8_t, connection, Connection_retryArmed) && awaits_more_than(connection, acknowledged)) {
    FIELD(uint32_t, connection, Connection_retryAt) = links.engine_clock() + RETRY_MS;
    FIELD(uint8_t, connection, Connection_retryArmed) = 1;
    event = TIMER_ARMED;
  }
  links.report(event, peer_of(connection), acknowledged);
  return false;
}

// A packet that comes twice means that our acknowledgement was lost, and the game would not repeat it.
HANDLER(acknowledge_duplicate) {
  const uint32_t *header = (const uint32_t *)registers->arguments[0];
  if (!header || registers->arguments[1] < HEADER_BYTES || (*header & TYPE_MASK) != DATA) return false;
  uint32_t sequence = *header >> SEQUENCE_SHIFT, delivered = FIELD(uint32_t, registers->ecx, Connection_lastDelivered);
  if (sequence == 0 || sequence > delivered) return false;
  uint64_t peer = peer_of(registers->ecx);
  SendP2PPacket **networking = peer && links.steam_networking ? links.steam_networking() : 0;
  if (!networking) return false;
  uint32_t reply = delivered << SEQUENCE_SHIFT | ACKNOWLEDGEMENT;
  (*networking)[SendP2PPacket_slot](networking, peer, &reply, sizeof reply, UNRELIABLE, GAME_CHANNEL);
  links.report(ACKNOWLEDGED_AGAIN, peer, sequence);
  return false;
}

// Every connection hears of every failure, and would close without asking whose it is.
HANDLER(ignore_other_peers_failure) {
  const uint64_t *failed = (const uint64_t *)registers->arguments[0];
  uint64_t peer = peer_of(registers->ecx);
  if (!failed || !*failed || !peer || *failed == peer) return false;
  links.report(FAILURE_IGNORED, peer, *failed);
  return true;
}
