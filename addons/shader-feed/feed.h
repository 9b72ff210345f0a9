// What shader mods do at each bind and each draw, which is too often for JavaScript. TypeScript describes each program
// and each pair of them once, when asked: see packages/mirage/src/shaders/feed.ts. With the runtime dead, what has been
// described goes on working and the rest is drawn by Cg.
#pragma once
#include <stdint.h>
#include <windows.h>
#include <GL/gl.h>
#include <GL/glext.h>

#define EXPORT __declspec(dllexport)

enum { VERTEX, FRAGMENT, STAGES };
enum { LOCAL_REGISTERS = 256, SHARED_REGISTERS = 2048 };
enum { FIRST_MOD_UNIT = 8, MOD_UNITS = 6 };

typedef float Register[4];

// A copy of an assembly program's local registers.
typedef struct {
  uint32_t version, wanted;  // registers from `wanted` on are of no interest
  Register registers[LOCAL_REGISTERS];
  uint16_t shared_as[LOCAL_REGISTERS];  // the shared register that a write also goes to, or 0
} Mirror;

// What a replacement reads on one of the units that are the mods'. TypeScript writes the name.
typedef struct {
  GLuint name;
  GLenum target;
} Sampler;

typedef struct Override {
  struct Override *next;
  void *parameter;
  int count;
  const float *values;
} Override;

typedef struct Program {
  struct Program *next_by_handle, *next_by_name;
  void *handle;
  uint32_t stage;  // STAGES if it is none of the engine's
  BOOL replaced;
  Override *overrides;
  Mirror *mirror;
  GLuint name;  // known only with a mirror, and once Cg has loaded it
  struct Pair *pairs;  // of a fragment program
} Program;

// packages/mirage/src/shaders/feed.ts mirrors this.
typedef struct {
  Program *(*describe_program)(void *handle);
  struct Pair *(*describe_pair)(void *vertex, void *fragment);
  void (*provide)(uint32_t needs);
  uint32_t provided;  // the needs that have been met in this frame
  const int32_t *pass;
  int vertex_profile, fragment_profile;
  uint32_t shared_version;
  BOOL (*describe_texture)(GLuint name, Register tag[2]);
  uint32_t samplers_version;  // changes with any sampler's name
  uint32_t draws[2];          // without a tag, and with one
  Register shared[SHARED_REGISTERS];  // sliders, built-ins, and other programs' parameters
} Feed;

extern EXPORT Feed feed;

// programs.c
// Zeroed, and valid until `forget`. Null when full.
void *take(size_t bytes);
Program *program_for(void *handle);

// mirrors.c
void mirrors_start(void);
void mirrors_forget(void);
// Reads back what Cg has uploaded so far, if it has loaded the program.
void mirror_catch_up(Program *program);

// pairs.c
void pairs_start(void);
void pairs_forget(void);
void pairs_note_bound(const Program *program);
void pairs_note_profile(int profile, BOOL on);

// Whether a GL call that has been intercepted now is one that takes effect in the game's context.
BOOL pairs_call_counts(void);

// textures.c
extern Mirror tag_mirror;
void textures_forget(void);
void textures_forget_bindings(void);
void textures_bind(const Sampler *samplers, uint32_t count);
// Fills `tag_mirror` for the texture that is on a unit, or with zeros if there is no such unit.
void textures_find_tag(uint32_t unit);

#define GL_FUNCTION(type, name) ((type)(void *)wglGetProcAddress(name))
#define CG_FUNCTION(dll, name) ((void *)GetProcAddress(GetModuleHandleW(dll), name))

static inline uint32_t stage_of_target(GLenum target) { return target == GL_FRAGMENT_PROGRAM_ARB; }
static inline GLenum target_of_stage(uint32_t stage) { return stage ? GL_FRAGMENT_PROGRAM_ARB : GL_VERTEX_PROGRAM_ARB; }

// Copies by bits, and says whether that changed anything.
static inline BOOL copy_register(void *to, const void *from) {
  typedef uint32_t __attribute__((may_alias)) Word;
  Word *old = to;
  const Word *new = from;
  if (!((old[0] ^ new[0]) | (old[1] ^ new[1]) | (old[2] ^ new[2]) | (old[3] ^ new[3]))) return FALSE;
  for (int index = 0; index < 4; index++) old[index] = new[index];
  return TRUE;
}
