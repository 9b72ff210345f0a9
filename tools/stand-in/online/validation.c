#include "online/validation.h"
#include "match/match.h"
#include "online/cameras.h"
#include "online/players.h"
#include "services/objects.h"

void __thiscall engine_validation_received(NetService *service, Validation *message);
void __thiscall engine_take_passed_validation(NetService *service, Validation *message, u32 clock);
void __thiscall engine_abort_time_sync(NetService *service);
void __thiscall engine_abort_turn_end(NetService *service);

static ValidationNote own_turn_end;

static ValidationNote send_validation(u32 source, u32 checksum, u32 cameras) {
  Note note = {NOTE_VALIDATION, .validation = {source, task_manager->time, checksum, cameras, match.turn}};
  note_broadcast(&note);
  return note.validation;
}

SITE_BODY void __thiscall own_turn_end_body(NetService *service) {
  (void)service;
  own_turn_end = send_validation(VALIDATE_TURN_END, match_checksum(), cameras_checksum());
}

void validation_send_time_sync(void) { send_validation(VALIDATE_TIME_SYNC, match_digest(match.tick)->checksum, 0); }

SITE_BODY void __thiscall validation_received_body(NetService *service, Validation *message) {
  service->validations = realloc(service->validations, (service->validation_count + 1) * sizeof message);
  service->validations[service->validation_count++] = message;
}

void validation_receive(Player *sender, const ValidationNote *note) {
  if (!match.running || !net_service->game_begun) return;
  Validation *message = malloc(sizeof *message);
  *message = (Validation){.clock = note->clock, .source = note->source, .sender = sender->number,
                          .turn = note->turn, .checksum = note->checksum, .cameras = note->cameras};
  engine_validation_received(net_service, message);
}

SITE_BODY void __thiscall unqueue_validation_body(NetService *service, Validation *message) {
  u32 kept = 0;
  for (u32 i = 0; i < service->validation_count; i++)
    if (service->validations[i] != message) service->validations[kept++] = service->validations[i];
  service->validation_count = kept;
}

// Our clock stands still after a turn's end, so a player whose turn ended later is due as well.
static bool is_due(const Validation *message) {
  return message->clock <= task_manager->time || message->turn <= own_turn_end.turn;
}

static void check(const Validation *message) {
  if (message->source == VALIDATE_TIME_SYNC) {
    const Digest *ours = match_digest(message->clock / TICK_MS);
    if (!ours || ours->checksum != message->checksum) engine_abort_time_sync(net_service);
  } else if (message->clock == own_turn_end.clock && message->checksum == own_turn_end.checksum &&
             message->cameras == own_turn_end.cameras) {
    player_numbered(message->sender)->validated_turn = message->turn;
  } else {
    engine_abort_turn_end(net_service);
  }
}

void validations_check(void) {
  for (u32 i = 0; i < net_service->validation_count && !net_service->aborted;) {
    Validation *message = net_service->validations[i];
    if (!is_due(message)) {
      i++;
      continue;
    }
    if (message->clock < task_manager->time) engine_take_passed_validation(net_service, message, task_manager->time);
    else unqueue_validation_body(net_service, message);
    check(message);
    free(message);
  }
}

bool validations_awaited(void) {
  EACH_PEER(peer) if (peer->team != NO_TEAM && peer->validated_turn < own_turn_end.turn) return true;
  return false;
}

void validations_clear(void) {
  while (net_service->validation_count > 0) free(net_service->validations[--net_service->validation_count]);
  EACH_PLAYER(player) player->validated_turn = 0;
  own_turn_end = (ValidationNote){0};
}
