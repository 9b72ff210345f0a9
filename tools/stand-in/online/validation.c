#include "online/validation.h"
#include "match/match.h"
#include "online/cameras.h"
#include "online/players.h"
#include "services/objects.h"

void __thiscall engine_validation_received(NetService *service, Validation *message);
void __thiscall engine_take_passed_validation(NetService *service, Validation *message, u32 clock);
void __thiscall engine_abort_time_sync(NetService *service);
void __thiscall engine_abort_match(NetService *service, const char *error);
void __thiscall engine_build_validation(ValidationNote *note, int source);
bool __thiscall engine_check_validation(const Validation *message, int source);
// Three of the real game's thirteen reasons: the source of validation, the camera's position and the worms' data.
void engine_sync_reason_1(void), engine_sync_reason_8(void), engine_sync_reason_11(void);

static ValidationNote own_turn_end;

SITE_BODY void __thiscall build_validation_body(ValidationNote *note, int source) {
  *note = (ValidationNote){source, task_manager->time, match_checksum(), 0, match.turn};
  if (source == VALIDATE_TURN_END) note->cameras = cameras_checksum();
  else note->checksum = match_digest(match.tick)->checksum;
  note_broadcast(&(Note){NOTE_VALIDATION, .validation = *note});
}

SITE_BODY void __thiscall own_turn_end_body(NetService *service) {
  (void)service;
  engine_build_validation(&own_turn_end, VALIDATE_TURN_END);
}

void validation_send_time_sync(void) { engine_build_validation(&(ValidationNote){0}, VALIDATE_TIME_SYNC); }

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
  bool clock_runs = message->source == VALIDATE_TIME_SYNC && match.phase == PHASE_BETWEEN;
  return message->clock <= task_manager->time || (message->turn <= own_turn_end.turn && !clock_runs);
}

static bool agrees(bool same, void (*reason)(void)) {
  if (!same) reason();
  return same;
}

SITE_BODY bool __thiscall check_validation_body(const Validation *message, int source) {
  if (source == VALIDATE_TIME_SYNC) {
    const Digest *ours = match_digest(message->clock / TICK_MS);
    return agrees(ours && ours->checksum == message->checksum, engine_sync_reason_11);
  }
  bool passed = agrees(message->clock == own_turn_end.clock, engine_sync_reason_1);
  passed &= agrees(message->cameras == own_turn_end.cameras, engine_sync_reason_8);
  passed &= agrees(message->checksum == own_turn_end.checksum, engine_sync_reason_11);
  return passed;
}

static void check(const Validation *message) {
  bool passed = engine_check_validation(message, message->source);
  if (message->source == VALIDATE_TIME_SYNC) {
    if (!passed) engine_abort_time_sync(net_service);
  } else if (passed) {
    player_numbered(message->sender)->validated_turn = message->turn;
  } else {
    engine_abort_match(net_service, "Net.OutOfSynch");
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
