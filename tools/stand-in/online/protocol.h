// What players tell one another. The real payloads are unknown, so these are the stand-in's own.
#pragma once
#include "match/inputs.h"
#include "online/objects.h"

typedef enum { NOTE_READY = 1, NOTE_START, NOTE_LOADED, NOTE_INPUTS, NOTE_VALIDATION, NOTE_SURRENDER } NoteKind;

typedef struct {
  u32 seed, turn_limit;
  u32 roster;  // Bit n stands for player n.
  char level[80];
} StartNote;

enum { INPUTS_PER_NOTE = 24 };

typedef struct {
  int turn;
  u32 lead_time;  // 0 for no change.
  u32 is_resend, count;
  struct {
    u32 index;  // In a resend, how many of its type came before it in the turn.
    Input input;
  } entries[INPUTS_PER_NOTE];
} InputsNote;

typedef struct {
  u32 source, clock, checksum, cameras;
  int turn;
} ValidationNote;

typedef struct {
  u32 kind;
  union {
    u32 ready;
    StartNote start;
    InputsNote inputs;
    ValidationNote validation;
  };
} Note;
_Static_assert(sizeof(Note) <= MAX_PAYLOAD, "Note");

void note_send(Player *to, const Note *note);
void note_broadcast(const Note *note);

// Acts on all that has been delivered. A malformed note is ignored.
void notes_receive(void);
