#include "online/protocol.h"
#include "online/input_store.h"
#include "online/play.h"
#include "online/players.h"
#include "online/states.h"
#include "online/validation.h"

// -1 for a note that makes no sense.
static int size_of(const Note *note) {
  switch (note->kind) {
    case NOTE_LOADED:
    case NOTE_SURRENDER: return sizeof note->kind;
    case NOTE_READY: return sizeof note->kind + sizeof note->ready;
    case NOTE_START: return sizeof note->kind + sizeof note->start;
    case NOTE_VALIDATION: return sizeof note->kind + sizeof note->validation;
    case NOTE_INPUTS:
      if (note->inputs.count > INPUTS_PER_NOTE) return -1;
      return (const u8 *)&note->inputs.entries[note->inputs.count] - (const u8 *)note;
    default: return -1;
  }
}

void note_send(Player *to, const Note *note) { connection_send(to->channel, note, size_of(note)); }

void note_broadcast(const Note *note) {
  EACH_PEER(peer) note_send(peer, note);
}

static void act_on(Player *sender, const Note *note) {
  switch (note->kind) {
    case NOTE_READY: sender->ready = note->ready; break;
    case NOTE_START: states_begin_match(&note->start); break;
    case NOTE_LOADED: sender->has_loaded = true, sender->ready = false; break;
    case NOTE_INPUTS: store_receive(&note->inputs); break;
    case NOTE_VALIDATION: validation_receive(sender, &note->validation); break;
    case NOTE_SURRENDER: engine_player_surrenders(net_service, sender); break;
  }
}

void notes_receive(void) {
  union {
    Note note;
    u8 bytes[MAX_PAYLOAD];
  } payload = {0};
  EACH_PEER(peer) {
    for (int length; (length = connection_read(peer->channel, &payload)) >= 0;)
      if (length == size_of(&payload.note)) act_on(peer, &payload.note);
  }
}
