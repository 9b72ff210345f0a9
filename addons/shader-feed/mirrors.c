// Keeps the values that cgGL.dll uploads to assembly programs, for the GLSL that draws in their place.
#include <string.h>
#include "feed.h"

enum { BUCKETS = 256 };

static Program *by_name[BUCKETS];
static GLuint bound_names[STAGES];

static GLuint bound_name(GLenum target) {
  GLint name = 0;
  GL_FUNCTION(PFNGLGETPROGRAMIVARBPROC, "glGetProgramivARB")(target, GL_PROGRAM_BINDING_ARB, &name);
  return name;
}

void mirrors_start(void) {
  for (uint32_t stage = 0; stage < STAGES; stage++) bound_names[stage] = bound_name(target_of_stage(stage));
}

void mirrors_forget(void) { memset(by_name, 0, sizeof by_name); }

static inline void store(Mirror *mirror, uint32_t index, const void *value) {
  mirror->version += copy_register(mirror->registers[index], value);
  if (mirror->shared_as[index]) feed.shared_version += copy_register(feed.shared[mirror->shared_as[index]], value);
}

// Cg uploads only what has changed, so a value from before we looked would never be seen.
static void read_back(Program *program, uint32_t first, uint32_t end) {
  PFNGLBINDPROGRAMARBPROC bind = GL_FUNCTION(PFNGLBINDPROGRAMARBPROC, "glBindProgramARB");
  PFNGLGETPROGRAMLOCALPARAMETERFVARBPROC get =
      GL_FUNCTION(PFNGLGETPROGRAMLOCALPARAMETERFVARBPROC, "glGetProgramLocalParameterfvARB");
  GLenum target = target_of_stage(program->stage);
  GLuint before = bound_name(target);
  if (before != program->name) bind(target, program->name);
  for (uint32_t index = first; index < end; index++) {
    Register value = {0};
    get(target, index, value);
    store(program->mirror, index, value);
  }
  if (before != program->name) bind(target, before);
}

void mirror_catch_up(Program *program) {
  GLuint (*name_of)(void *) = CG_FUNCTION(L"cgGL.dll", "cgGLGetProgramID");
  int (*take_error)(void) = CG_FUNCTION(L"cg.dll", "cgGetError");
  program->name = name_of(program->handle);
  if (!program->name) {
    take_error();
    return;
  }
  program->next_by_name = by_name[program->name % BUCKETS];
  by_name[program->name % BUCKETS] = program;
  read_back(program, 0, program->mirror->wanted);
}

// Keeps these registers from now on, and also as the shared ones from `shared` on unless that is 0.
EXPORT Mirror *mirror_registers(Program *program, uint32_t first, uint32_t count, uint32_t shared) {
  Mirror *mirror = program->mirror ?: take(sizeof *mirror);
  if (!mirror) return NULL;
  program->mirror = mirror;
  uint32_t known = mirror->wanted;
  if (first + count > known) mirror->wanted = first + count;
  for (uint32_t index = 0; shared && index < count; index++) {
    mirror->shared_as[first + index] = shared + index;
    store(mirror, first + index, mirror->registers[first + index]);
  }
  if (!program->name) mirror_catch_up(program);
  else if (mirror->wanted > known) read_back(program, known, mirror->wanted);
  return mirror;
}

static inline void note_upload(GLuint name, uint32_t first, int32_t count, const void *values) {
  Program *program = by_name[name % BUCKETS];
  while (program && program->name != name) program = program->next_by_name;
  if (!program || !values) return;
  for (int32_t index = 0; index < count && first + index < program->mirror->wanted; index++)
    store(program->mirror, first + index, (const Register *)values + index);
}

// Handlers for the GL hub, each named after its function. `stack[1]` is the first argument.
#define BOUND bound_names[stage_of_target(stack[1])]
#define POINTER(index) ((const void *)stack[index])

EXPORT void on_glBindProgramARB(uint32_t *stack) { BOUND = stack[2]; }
EXPORT void on_glProgramLocalParameter4fARB(uint32_t *stack) { note_upload(BOUND, stack[2], 1, stack + 3); }
EXPORT void on_glProgramLocalParameter4fvARB(uint32_t *stack) { note_upload(BOUND, stack[2], 1, POINTER(3)); }
EXPORT void on_glProgramLocalParameters4fvEXT(uint32_t *stack) { note_upload(BOUND, stack[2], stack[3], POINTER(4)); }
EXPORT void on_glNamedProgramLocalParameter4fEXT(uint32_t *stack) { note_upload(stack[1], stack[3], 1, stack + 4); }
EXPORT void on_glNamedProgramLocalParameter4fvEXT(uint32_t *stack) { note_upload(stack[1], stack[3], 1, POINTER(4)); }
EXPORT void on_glNamedProgramLocalParameters4fvEXT(uint32_t *stack) {
  note_upload(stack[1], stack[3], stack[4], POINTER(5));
}
