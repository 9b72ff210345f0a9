// Follows the game's calls of Cg, and sets the sliders' values just before Cg sends a program's parameters to GL.
#include <string.h>
#include "../../host/shared/image.h"
#include "feed.h"

enum { BUCKETS = 256, ARENA_BYTES = 2 << 20 };

Feed feed;

static uint32_t arena[ARENA_BYTES / 4], words_taken;
static Program *by_handle[BUCKETS];
static void (*set_parameter)(void *parameter, int count, const float *values);

void *take(size_t bytes) {
  size_t words = (bytes + 3) / 4;
  if (words > ARENA_BYTES / 4 - words_taken) return NULL;
  words_taken += words;
  return memset(arena + words_taken - words, 0, 4 * words);
}

static Program **bucket_of(void *handle) { return &by_handle[(uintptr_t)handle * 2654435761u >> 24]; }

Program *program_for(void *handle) {
  for (Program *program = *bucket_of(handle); program; program = program->next_by_handle)
    if (program->handle == handle) return program;
  return handle ? feed.describe_program(handle) : NULL;
}

EXPORT Program *add_program(void *handle, uint32_t stage, BOOL replaced) {
  Program *program = take(sizeof *program);
  if (!program) return NULL;
  *program = (Program){.next_by_handle = *bucket_of(handle), .handle = handle, .stage = stage, .replaced = replaced};
  return *bucket_of(handle) = program;
}

EXPORT Override *add_override(Program *program, void *parameter, int count, uint32_t shared) {
  Override *override = take(sizeof *override);
  if (!override) return NULL;
  *override = (Override){program->overrides, parameter, count, feed.shared[shared]};
  return program->overrides = override;
}

// Has every program and pair described anew. Not for use while someone else has saved GL's state, to restore it later.
EXPORT void forget(void) {
  pairs_forget();
  mirrors_forget();
  textures_forget();
  memset(by_handle, 0, sizeof by_handle);
  words_taken = 0;
}

static void bind_program(void *), update_parameters(void *), enable_profile(void *), disable_profile(void *);

enum { BIND, UPDATE, ENABLE, DISABLE, HOOKS };
static struct {
  const char *name;
  void (*ours)(void *argument), (*original)(void *argument);
  BOOL installed;
} hooks[HOOKS] = {
    {"cgGLBindProgram", bind_program, NULL, FALSE},
    {"cgUpdateProgramParameters", update_parameters, NULL, FALSE},
    {"cgGLEnableProfile", enable_profile, NULL, FALSE},
    {"cgGLDisableProfile", disable_profile, NULL, FALSE},
};
static BOOL following;

static void flush(void (*original)(void *), void *handle) {
  Program *program = following ? program_for(handle) : NULL;
  for (const Override *each = program ? program->overrides : NULL; each; each = each->next)
    set_parameter(each->parameter, each->count, each->values);
  original(handle);
  if (program && program->mirror && !program->name) mirror_catch_up(program);
  pairs_note_bound(program);
}

static void bind_program(void *handle) { flush(hooks[BIND].original, handle); }
// The engine calls this in place of a bind, when the program is bound already.
static void update_parameters(void *handle) { flush(hooks[UPDATE].original, handle); }

static void enable_profile(void *profile) {
  hooks[ENABLE].original(profile);
  pairs_note_profile((intptr_t)profile, TRUE);
}

static void disable_profile(void *profile) {
  hooks[DISABLE].original(profile);
  pairs_note_profile((intptr_t)profile, FALSE);
}

// Hooks the exe's imports, or unhooks them. A hook that someone else has since chained to stays, and passes calls on.
EXPORT void follow(BOOL on) {
  forget();
  following = on;
  set_parameter = CG_FUNCTION(L"cg.dll", "cgSetParameterValuefr");
  for (int index = 0; index < HOOKS; index++) {
    void **slot = image_find_import(GetModuleHandleW(NULL), hooks[index].name);
    if (slot && on && !hooks[index].installed) {
      hooks[index].original = *slot;
      hooks[index].installed = image_write(slot, &hooks[index].ours, sizeof *slot);
    } else if (slot && !on && *slot == hooks[index].ours) {
      hooks[index].installed = !image_write(slot, &hooks[index].original, sizeof *slot);
    }
  }
}

// Takes up GL's state as it is now. Call it before the handlers for the GL hub are put in.
EXPORT void start_glsl(void) {
  mirrors_start();
  pairs_start();
}
