#include "online/transport.h"
#include "online/players.h"
#include "services/log.h"

void engine_unknown_sender(SteamId sender);

SITE_BODY void unknown_sender_body(SteamId sender) {
  online_log(NULL, "ReceivePacket", ONLINE_WARNING, "Packet from unknown sender %08x", (u32)sender);
}

static void accept_session(void *owner, void *peer) {
  (void)owner;
  STEAM(SteamNetworking, AcceptP2PSessionWithUser, *(SteamId *)peer);
}

void transport_start(void) {
  static Listener requests;
  listen_for(&requests, STEAM_SESSION_REQUEST, sizeof(SteamId), accept_session, NULL);
}

DWORD transport_thread;

void transport_pump(void) {
  transport_thread = GetCurrentThreadId();
  SteamAPI_RunCallbacks();
  if (!net_service) return;
  u8 packet[MAX_UNRELIABLE_PACKET];
  u32 length;
  SteamId sender;
  while (STEAM(SteamNetworking, IsP2PPacketAvailable, &length, GAME_CHANNEL) &&
         STEAM(SteamNetworking, ReadP2PPacket, packet, sizeof packet, &length, &sender, GAME_CHANNEL)) {
    Player *player = player_numbered(player_of_id(sender));
    if (player && player->channel) engine_connection_receive(player->channel, packet, length);
    else engine_unknown_sender(sender);
  }
  EACH_PEER(peer) connection_run_timer(peer->channel);
}
