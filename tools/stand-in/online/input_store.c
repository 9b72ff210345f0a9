#include "online/input_store.h"
#include "match/match.h"
#include "services/log.h"

void __thiscall engine_store_flush(InputStore *store);

InputStore input_store;

// What came for the next turn while the level's script had not yet started it here.
static InputsNote *early;
static int early_count;

void store_start_turn(void) {
  InputStore *store = &input_store;
  for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
    list_clear(&store->pending[kind], kind);
    list_clear(&store->whole_turn[kind], kind);
    store->made[kind] = store->received[kind] = store->latest_time[kind] = 0;
  }
  for (int i = 0; i < early_count; i++) store_receive(&early[i]);
  early_count = 0;
}

void store_add(const Input *input) {
  ListKind kind = list_kind_of(input->type);
  list_append(&input_store.pending[kind], input);
  list_append(&input_store.whole_turn[kind], input);
  input_store.made[kind]++;
  inputs_store(input);
}

// Sends the lists and empties them.
static void send_lists(InputStore *store, InputList *lists, bool is_resend, u32 lead_time) {
  Note note = {NOTE_INPUTS, .inputs = {.turn = match.turn, .is_resend = is_resend}};
  InputsNote *inputs = &note.inputs;
  for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
    int length = list_length(&lists[kind], kind);
    for (int i = 0; i < length; i++) {
      if (inputs->count == INPUTS_PER_NOTE) note_broadcast(&note), inputs->count = 0;
      inputs->entries[inputs->count].index = is_resend ? store->made[kind] - length + i : 0;
      inputs->entries[inputs->count++].input = list_at(&lists[kind], kind, i);
    }
    list_clear(&lists[kind], kind);
  }
  inputs->lead_time = lead_time;
  note_broadcast(&note);
}

SITE_BODY void __thiscall store_flush_body(InputStore *store) {
  online_log(store, "FlushSendStore", ONLINE_INFO, "Lead time %d", (int)store->lead_time);
  send_lists(store, store->pending, false, store->lead_time);
}

void store_flush(u32 lead_time) {
  input_store.lead_time = lead_time;
  engine_store_flush(&input_store);
}

// The game's bug: the pending lists keep their entries, so the next flush sends those again.
SITE_BODY void __thiscall store_resend_turn_body(InputStore *store) { send_lists(store, store->whole_turn, true, 0); }

void store_receive(const InputsNote *note) {
  InputStore *store = &input_store;
  if (!match.running || !net_service->game_begun) return;
  if (note->turn == match.turn + 1 && match.phase == PHASE_BETWEEN) {
    early = realloc(early, (early_count + 1) * sizeof *early);
    early[early_count++] = *note;
  }
  if (note->turn != match.turn) return;
  for (u32 i = 0; i < note->count; i++) {
    Input input = note->entries[i].input;
    ListKind kind = list_kind_of(input.type);
    if (kind == LIST_COUNT) continue;
    // Outside a resend only older entries are dropped, so one with the latest time applies twice.
    if (note->is_resend ? note->entries[i].index < store->received[kind] : input.time < store->latest_time[kind]) continue;
    store->received[kind]++;
    store->latest_time[kind] = input.time;
    input.text[sizeof input.text - 1] = 0;
    inputs_store_remote(&input);
  }
  if (note->lead_time && !net_service->current_surrendered) net_service->throttle->lead_time = note->lead_time;
}
