#include "render/programs.h"
#include "app/paths.h"
#include "app/switches.h"
#include "services/log.h"

enum { MAX_PROGRAMS = 32 };

typedef struct {
  u8 unknown[0x14];
  CgContext *context;
  int profiles[2];
  u8 unknown2[0x348];
  ProgramRecord **records, **records_end;
} ShaderManager;
FIELD_AT(ShaderManager, records, 0x368);

extern ShaderManager *shader_manager;
void engine_bind_program(ProgramRecord *record);

static CgProgram *bound[2], *being_fed;
static bool in_glsl;

SWITCH(GLSL) { in_glsl = true; }

static void create_manager(void) {
  // The list can hold nulls.
  static ProgramRecord *records[MAX_PROGRAMS];
  static ShaderManager manager = {.records = records, .records_end = records + 1};
  manager.context = cgCreateContext();
  manager.profiles[VERTEX_PROGRAM] = in_glsl ? CG_PROFILE_GLSLV : cgGLGetLatestProfile(CG_GL_VERTEX);
  manager.profiles[FRAGMENT_PROGRAM] = in_glsl ? CG_PROFILE_GLSLF : cgGLGetLatestProfile(CG_GL_FRAGMENT);
  shader_manager = &manager;
}

static void compile(ProgramRecord *record) {
  if (record->program) cgDestroyProgram(record->program);
  bound[record->kind] = NULL;
  record->reload = false;
  record->binds = 0;
  wchar_t folder[2048];
  GetCurrentDirectoryW(COUNT(folder), folder);
  enter_game_folder();
  record->program = cgCreateProgramFromFile(shader_manager->context, CG_SOURCE, record->path,
                                            shader_manager->profiles[record->kind], record->entry, NULL);
  int error = cgGetError();
  SetCurrentDirectoryW(folder);
  if (!error) {
    cgGLLoadProgram(record->program);
    error = cgGetError();
  }
  record->failed = error != CG_NO_ERROR;
  if (!record->failed) return;
  const char *listing = cgGetLastListing(shader_manager->context) ?: "";
  log_line("Cg error %d in %s:%s %.*s", error, record->path, record->entry, (int)strcspn(listing, "\n"), listing);
}

ProgramRecord *program_create(ProgramKind kind, const char *path, const char *entry, void (*feed)(void)) {
  if (!shader_manager) create_manager();
  ProgramRecord *record = malloc(sizeof *record);
  *record = (ProgramRecord){.kind = kind, .path = path, .entry = entry, .feed = feed};
  compile(record);
  return *shader_manager->records_end++ = record;
}

SITE_BODY void bind_program_body(ProgramRecord *record) {
  if (record->reload) compile(record);
  if (record->failed) return;
  record->binds++;
  being_fed = record->program;
  record->feed();
  if (bound[record->kind] == record->program) cgUpdateProgramParameters(record->program);
  else cgGLBindProgram(bound[record->kind] = record->program);
  int error = cgGetError();
  if (error) log_line("Cg error %d while binding %s", error, record->entry);
}

bool programs_use(ProgramRecord *vertex, ProgramRecord *fragment) {
  for (int kind = 0; kind < 2; kind++) cgGLEnableProfile(shader_manager->profiles[kind]);
  engine_bind_program(vertex);
  engine_bind_program(fragment);
  if (vertex->failed || fragment->failed) programs_disable();
  return !vertex->failed && !fragment->failed;
}

void programs_disable(void) {
  for (int kind = 0; kind < 2; kind++) cgGLDisableProfile(shader_manager->profiles[kind]);
}

void programs_compile_again(void) {
  programs_disable();
  for (ProgramRecord **each = shader_manager->records; each < shader_manager->records_end; each++) {
    if (!*each) continue;
    if ((*each)->program) cgDestroyProgram((*each)->program);
    (*each)->program = NULL;
    (*each)->reload = true;
  }
}

void feed_floats(const char *name, int count, const float *values) {
  CgParameter *parameter = cgGetNamedParameter(being_fed, name);
  if (parameter) cgSetParameterValuefr(parameter, count, values);
}

void feed_vec3(const char *name, Vec3 value) { feed_floats(name, 3, (float[]){value.x, value.y, value.z}); }

void feed_matrix(const char *name, const float rows[16]) {
  CgParameter *parameter = cgGetNamedParameter(being_fed, name);
  if (parameter) cgGLSetMatrixParameterfr(parameter, rows);
}

void feed_texture(const char *name, unsigned texture) {
  CgParameter *parameter = cgGetNamedParameter(being_fed, name);
  if (!parameter) return;
  cgGLSetTextureParameter(parameter, texture);
  cgGLEnableTextureParameter(parameter);
}

const char *programs_failed(void) {
  static char list[MAX_PROGRAMS * 48];
  char *end = list + sprintf(list, "[");
  for (ProgramRecord **each = shader_manager->records; each < shader_manager->records_end; each++)
    if (*each && (*each)->failed) end += sprintf(end, "%s\"%s\"", end > list + 1 ? "," : "", (*each)->entry);
  strcpy(end, "]");
  return list;
}
