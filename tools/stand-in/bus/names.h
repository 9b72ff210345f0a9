// The registry that gives each message name an id.
#pragma once
#include "app/base.h"

enum { NAME_CAPACITY = 1300, FIRST_NAMED_ID = 0x8000, NOT_REGISTERED = 0xffff };

typedef struct {
  u8 unknown[0x14];
  int post_target;  // The task that Post delivers to.
} NameService;

extern NameService *name_service;

void names_start(int post_target);

// The registry keeps the pointer.
void names_register(const char *name);

u16 message_id(const char *name);

// Null for an id that has no name.
const char *message_name(u16 id);

// The game's own names arrive in batches: at start-up, some frames later, and with the first match.
void register_start_up_names(void);
void register_match_names(void);
