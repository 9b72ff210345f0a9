// The data resource manager, which holds the game's named variables.
#pragma once
#include "app/base.h"
#include "app/vec3.h"

typedef enum { VAR_INT, VAR_UINT, VAR_FLOAT, VAR_VECTOR, VAR_STRING, VAR_CONTAINER, VAR_STRING_TABLE, VAR_COLOUR } VarType;

typedef union {
  int integer;
  float real;
  Vec3 vector;
  const char *text;
  const void *object;
} VarValue;

typedef struct {
  u8 unknown[0x14];
  const char *name;
  u32 unknown2;
  VarValue value;
} VarDetails;
FIELD_AT(VarDetails, value, 0x1c);

typedef struct {
  const void *vtable;
  VarDetails *details;
} Variable;

// The manager keeps the name's pointer.
Variable *variable_add(const char *name, VarType type);

Variable *variable_find(const char *name);
VarType variable_type(const Variable *variable);

// The value of a variable that is added the first time this line runs.
#define VARIABLE(name, type)                          \
  (*({                                                \
    static Variable *kept;                            \
    if (!kept) kept = variable_add(name, type);       \
    &kept->details->value;                            \
  }))

// References that were handed out and have not been released.
extern int variable_references;
