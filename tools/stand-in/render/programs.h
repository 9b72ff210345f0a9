// The engine's Cg programs, each made from a file in CG\.
#pragma once
#include "app/vec3.h"
#include "cg/cg.h"

typedef enum { VERTEX_PROGRAM, FRAGMENT_PROGRAM } ProgramKind;

typedef struct {
  u8 unknown[0xc];
  ProgramKind kind;
  CgProgram *program;
  u8 unknown2[0x24];
  u32 binds;
  const char *path, *entry;
  bool reload, failed;
  // Sets every parameter again, before each draw.
  void (*feed)(void);
} ProgramRecord;
FIELD_AT(ProgramRecord, binds, 0x38);
FIELD_AT(ProgramRecord, reload, 0x44);

ProgramRecord *program_create(ProgramKind kind, const char *path, const char *entry, void (*feed)(void));

// For the next draw. False if either did not compile, and fixed-function GL then draws.
bool programs_use(ProgramRecord *vertex, ProgramRecord *fragment);
void programs_disable(void);
// For a new GL context.
void programs_compile_again(void);

// For a `feed` function.
void feed_floats(const char *name, int count, const float *values);
void feed_vec3(const char *name, Vec3 value);
void feed_matrix(const char *name, const float rows[16]);
void feed_texture(const char *name, unsigned texture);

// A JSON array of the entries that did not compile.
const char *programs_failed(void);
