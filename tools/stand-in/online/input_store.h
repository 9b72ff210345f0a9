// The input message store: the turn's inputs on their way out, and the rules for those that come in.
#pragma once
#include "online/input_list.h"
#include "online/protocol.h"

typedef struct {
  u8 unknown[0x1e8];
  InputList pending[LIST_COUNT], whole_turn[LIST_COUNT];
  // The stand-in's own, from here on.
  u32 lead_time, made[LIST_COUNT], received[LIST_COUNT], latest_time[LIST_COUNT];
} InputStore;
FIELD_AT(InputStore, whole_turn, 0x278);

extern InputStore input_store;

void store_start_turn(void);
void store_add(const Input *input);

// Sends the pending inputs, and tells the others that they may run up to `lead_time`.
void store_flush(u32 lead_time);
void __thiscall engine_store_resend_turn(InputStore *store);
void store_receive(const InputsNote *note);
