// Verbs that look into Steam, and meddle with the lobby and the network.
#include "control/link.h"
#include "online/connection.h"
#include "online/json.h"
#include "online/lobby.h"

static const char not_in_lobby[] = "This player is in no lobby.";

static void add_member(SteamId id) {
  json_next();
  json_add("{\"player\":%d,\"id\":\"%llu\"", player_of_id(id), id);
  json_member("name", STEAM(SteamFriends, GetFriendPersonaName, id));
  json_add(",\"data\":{");
  const char *key, *value;
  for (int i = 0; Simulation_MemberData(lobby_id, id, i, &key, &value); i++) json_member(key, value);
  json_add("}}");
}

VERB("online.lobby", give_lobby) {
  if (!lobby_id) return refuse(not_in_lobby);
  char key[MAX_KEY_LENGTH + 1], value[MAX_METADATA];
  json_add("{\"id\":\"%llu\",\"owner\":%d,\"data\":{", lobby_id, lobby_owner());
  for (int i = 0; STEAM(SteamMatchmaking, GetLobbyDataByIndex, lobby_id, i, key, sizeof key, value, sizeof value); i++)
    json_member(key, value);
  json_add("},\"members\":[");
  for (int i = 0; i < STEAM(SteamMatchmaking, GetNumLobbyMembers, lobby_id); i++)
    add_member(*STEAM(SteamMatchmaking, GetLobbyMemberByIndex, &(SteamId){0}, lobby_id, i));
  json_add("]}");
  json_answer();
}

// Copies the first word, and gives what follows it.
static const char *take_key(const char *text, char key[LONGEST_LINE]) {
  int length = strcspn(text, " ");
  snprintf(key, LONGEST_LINE, "%.*s", length, text);
  return text + length + (text[length] != 0);
}

VERB("online.member-data", set_member_data) {
  if (!lobby_id) return refuse(not_in_lobby);
  char key[LONGEST_LINE];
  const char *value = take_key(request->text, key);
  STEAM(SteamMatchmaking, SetLobbyMemberData, lobby_id, key, value);
  SteamId self = *STEAM(SteamUser, GetSteamID, &(SteamId){0});
  answer("%s", json_bool(!strcmp(STEAM(SteamMatchmaking, GetLobbyMemberData, lobby_id, self, key), value)));
}

VERB("online.lobby-data", set_lobby_data) {
  if (!lobby_id) return refuse(not_in_lobby);
  char key[LONGEST_LINE];
  const char *value = take_key(request->text, key);
  answer("%s", json_bool(STEAM(SteamMatchmaking, SetLobbyData, lobby_id, key, value)));
}

VERB("online.inject", inject_packet) {
  int from, channel, used = 0;
  if (sscanf(request->text, "%d %d %n", &from, &channel, &used) < 2)
    return refuse("Give a player, a channel and bytes, such as: online.inject 2 0 04000000");
  u8 packet[LONGEST_LINE / 2];
  u32 length = 0, byte;
  const char *hex = request->text + used;
  for (; sscanf(hex, "%2x %n", &byte, &used) == 1; hex += used) packet[length++] = byte;
  if (*hex) return refuse("The bytes must be in hexadecimal.");
  Simulation_Inject(id_of_player(from), packet, length, channel);
  answer("%u", length);
}

VERB("online.traffic", give_traffic) {
  const Traffic *traffic = Simulation_Traffic();
  u32 oldest = traffic->sent - min(traffic->sent, SENT_RECORD_SIZE);
  u32 first = *request->text ? max(oldest, (u32)atoi(request->text)) : traffic->sent;
  json_add("{\"sent\":%u,\"lost\":%u,\"received\":%u,\"packets\":[", traffic->sent, traffic->lost, traffic->received);
  for (u32 number = first; number < traffic->sent; number++) {
    const SentPacket *packet = &traffic->record[number % SENT_RECORD_SIZE];
    json_next();
    json_add("{\"number\":%u,\"time\":%u,\"to\":%d,\"channel\":%d,\"type\":%d,\"lost\":%s,\"length\":%u,\"hex\":\"", number,
             packet->time, packet->to, packet->channel, packet->type, json_bool(packet->lost), packet->length);
    for (u32 i = 0; i < min(packet->length, sizeof packet->start); i++) json_add("%02x", packet->start[i]);
    json_add("\"}");
  }
  json_add("]}");
  json_answer();
}

VERB("online.loss", set_loss) {
  u32 percent, delay = 0, drop_outs = 0;
  if (sscanf(request->text, "%u %u %u", &percent, &delay, &drop_outs) < 1 || max(percent, drop_outs) > 100 || delay > 60000)
    return refuse("Give a percentage, then perhaps a delay in ms and a percentage of drop-outs: online.loss 10 80 5");
  Simulation_Conditions()->loss_percent = percent;
  Simulation_Conditions()->delay_ms = delay;
  Simulation_Conditions()->drop_out_percent = drop_outs;
  answer("null");
}

VERB("online.cut", cut_link) {
  if (atoi(request->text) <= 0) return refuse("Give a time in ms, such as: online.cut 2000");
  Simulation_Conditions()->cut_until = Simulation_Time() + atoi(request->text);
  answer("null");
}
