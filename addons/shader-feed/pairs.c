// Makes a GLSL program current in place of a pair of Cg programs, and sends it what has changed before each draw.
#include <string.h>
#include "feed.h"

enum { SHADOW_PASS = 1, PICTURE_IN_PICTURE_PASS = 2 };
enum { SHARED = STAGES, TAG, BANKS };
enum { MAX_UNIFORM_REGISTERS = 64 };

typedef void(APIENTRY *SendVectors)(GLint location, GLsizei count, const void *values);

typedef struct Uniform {
  struct Uniform *next;
  const Register *from;
  uint32_t registers, components, columns;  // a matrix takes a register for each column
  BOOL is_integer;
  GLint location;
  void *send;
  Register sent[];
} Uniform;

typedef struct Pair {
  struct Pair *next;
  const Program *vertex;
  GLuint program;  // 0 if Cg draws this pair
  uint32_t needs;
  BOOL has_been_sent;
  uint32_t tag_unit, sampler_count;
  Sampler samplers[MOD_UNITS];
  struct {
    const uint32_t *version;
    uint32_t seen;
    Uniform *uniforms;
  } banks[BANKS];
} Pair;

static void *bound[STAGES];
static BOOL enabled[STAGES];
static Pair *current;
static BOOL is_stale, is_in_display_list;
static DWORD game_thread;
// Where the pairs were linked. The game takes screenshots in another context.
static HGLRC home;
static PFNGLUSEPROGRAMPROC use_program;

static inline BOOL on_game_thread(void) { return GetCurrentThreadId() == game_thread; }

BOOL pairs_call_counts(void) { return on_game_thread() && !is_in_display_list; }

static void use(Pair *pair) {
  if (pair != current) use_program(pair ? pair->program : 0);
  current = pair;
}

static void stand_down(void) {
  use(NULL);
  textures_forget_bindings();
  is_stale = TRUE;
}

void pairs_start(void) {
  game_thread = GetCurrentThreadId();
  is_in_display_list = FALSE;
  for (uint32_t stage = 0; stage < STAGES; stage++) {
    bound[stage] = NULL;
    enabled[stage] = glIsEnabled(target_of_stage(stage));
  }
}

void pairs_forget(void) {
  stand_down();
  home = wglGetCurrentContext();
  use_program = NULL;
}

void pairs_note_bound(const Program *program) {
  if (!program || program->stage == STAGES) {
    bound[VERTEX] = bound[FRAGMENT] = NULL;
    is_stale = TRUE;
  } else if (bound[program->stage] != program->handle) {
    bound[program->stage] = program->handle;
    is_stale = TRUE;
  }
}

void pairs_note_profile(int profile, BOOL on) {
  uint32_t stage = profile == feed.fragment_profile;
  if ((!stage && profile != feed.vertex_profile) || enabled[stage] == on) return;
  enabled[stage] = on;
  is_stale = TRUE;
  // At once, since not everything that draws is hooked.
  if (!on && !is_in_display_list) use(NULL);
}

EXPORT Pair *add_pair(const Program *vertex, Program *fragment, GLuint program, uint32_t needs) {
  Pair *pair = take(sizeof *pair);
  if (!pair) return NULL;
  *pair = (Pair){.next = fragment->pairs, .vertex = vertex, .program = program, .needs = needs};
  return fragment->pairs = pair;
}

// From a stage's mirror, or with no mirror from the shared registers. `send` is the glUniform function for its type.
EXPORT Uniform *add_uniform(Pair *pair, const Mirror *mirror, uint32_t first, uint32_t registers, uint32_t components,
                            uint32_t columns, BOOL is_integer, GLint location, void *send) {
  Uniform *uniform = registers <= MAX_UNIFORM_REGISTERS ? take(sizeof *uniform + registers * sizeof(Register)) : NULL;
  if (!uniform) return NULL;
  uint32_t bank = !mirror ? SHARED : mirror == &tag_mirror ? TAG : mirror != pair->vertex->mirror;
  const Register *from = (mirror ? mirror->registers : feed.shared) + first;
  *uniform = (Uniform){pair->banks[bank].uniforms, from, registers, components, columns, is_integer, location, send};
  pair->banks[bank].version = mirror ? &mirror->version : &feed.shared_version;
  return pair->banks[bank].uniforms = uniform;
}

// On the next of the mods' units.
EXPORT Sampler *add_sampler(Pair *pair, GLenum target) {
  if (pair->sampler_count == MOD_UNITS) return NULL;
  pair->samplers[pair->sampler_count].target = target;
  return &pair->samplers[pair->sampler_count++];
}

// Gives the mirror that holds, at each of the pair's draws, the tag of the texture on that unit.
EXPORT Mirror *follow_tag(Pair *pair, uint32_t unit) {
  pair->tag_unit = unit;
  return &tag_mirror;
}

static Pair *wanted_pair(void) {
  if (!enabled[VERTEX] || !enabled[FRAGMENT]) return NULL;
  const Program *vertex = program_for(bound[VERTEX]), *fragment = program_for(bound[FRAGMENT]);
  if (!vertex || !fragment || !(vertex->replaced || fragment->replaced)) return NULL;
  if (vertex->stage != VERTEX || fragment->stage != FRAGMENT) return NULL;
  if (!home || wglGetCurrentContext() != home) return NULL;
  if (!use_program) use_program = GL_FUNCTION(PFNGLUSEPROGRAMPROC, "glUseProgram");
  Pair *pair = fragment->pairs;
  while (pair && pair->vertex != vertex) pair = pair->next;
  if (!pair) pair = feed.describe_pair(vertex->handle, fragment->handle);
  return pair && pair->program ? pair : NULL;
}

static void send_uniform(const Uniform *uniform) {
  union {
    float real;
    GLint whole;
  } packed[4 * MAX_UNIFORM_REGISTERS], *next = packed;
  const void *values = uniform->sent;
  if (uniform->is_integer || (uniform->components < 4 && uniform->registers > 1)) {
    for (uint32_t index = 0; index < uniform->registers; index++) {
      for (uint32_t component = 0; component < uniform->components; component++, next++) {
        float value = uniform->sent[index][component];
        if (uniform->is_integer) next->whole = value + (value < 0 ? -0.5f : 0.5f);
        else next->real = value;
      }
    }
    values = packed;
  }
  if (uniform->columns == 1) ((SendVectors)uniform->send)(uniform->location, uniform->registers, values);
  else ((PFNGLUNIFORMMATRIX4FVPROC)uniform->send)(uniform->location, uniform->registers / uniform->columns, 0, values);
}

static void send_changes(Pair *pair) {
  for (int index = 0; index < BANKS; index++) {
    typeof(*pair->banks) *bank = &pair->banks[index];
    if (!bank->uniforms || (pair->has_been_sent && bank->seen == *bank->version)) continue;
    bank->seen = *bank->version;
    for (Uniform *uniform = bank->uniforms; uniform; uniform = uniform->next) {
      BOOL changed = !pair->has_been_sent;
      for (uint32_t at = 0; at < uniform->registers; at++)
        changed |= copy_register(uniform->sent[at], uniform->from[at]);
      if (changed) send_uniform(uniform);
    }
  }
  pair->has_been_sent = TRUE;
}

// Handlers for the GL hub.

EXPORT void before_draw(void) {
  if (!(is_stale || current) || is_in_display_list || !on_game_thread()) return;
  if (is_stale) {
    is_stale = FALSE;
    use(wanted_pair());
  }
  uint32_t missing = current ? current->needs & ~feed.provided : 0;
  if (missing && *feed.pass != SHADOW_PASS && *feed.pass != PICTURE_IN_PICTURE_PASS) {
    feed.provided |= missing;
    feed.provide(missing);
  }
  if (!current) return;
  if (current->banks[TAG].uniforms) textures_find_tag(current->tag_unit);
  if (current->sampler_count) textures_bind(current->samplers, current->sampler_count);
  send_changes(current);
}

// What we sent while a display list is being made would become part of it.
EXPORT void on_glNewList(uint32_t *stack) {
  if (stack[2] == GL_COMPILE_AND_EXECUTE) before_draw();
  if (on_game_thread()) is_in_display_list = TRUE;
}

EXPORT void on_glEndList(void) {
  if (on_game_thread()) is_in_display_list = FALSE;
}

EXPORT void before_context_change(void) {
  if (on_game_thread()) stand_down();
}
