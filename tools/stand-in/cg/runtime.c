// cg.dll: contexts, programs and parameters.
#define CG_API __declspec(dllexport)
#include "cg/compiler/compiler.h"

static int last_error;

static const struct {
  int profile;
  const char *name;
} profiles[] = {
    {CG_PROFILE_ARBVP1, "arbvp1"},
    {CG_PROFILE_ARBFP1, "arbfp1"},
    {CG_PROFILE_GLSLV, "glslv"},
    {CG_PROFILE_GLSLF, "glslf"},
};

void cgiRaiseError(int error) { last_error = error; }

static bool require(bool condition, int error) {
  if (!condition) last_error = error;
  return condition;
}

int cgGetError(void) {
  int error = last_error;
  last_error = CG_NO_ERROR;
  return error;
}

int cgGetProfile(const char *name) {
  for (int i = 0; i < COUNT(profiles); i++)
    if (!strcmp(profiles[i].name, name)) return profiles[i].profile;
  return CG_PROFILE_UNKNOWN;
}

const char *cgGetProfileString(int profile) {
  for (int i = 0; i < COUNT(profiles); i++)
    if (profiles[i].profile == profile) return profiles[i].name;
  return NULL;
}

// --- Contexts

CgContext *cgCreateContext(void) { return calloc(1, sizeof(CgContext)); }

static void forget_virtual_file(CgContext *context, int index) {
  free(context->virtual_files[index].name);
  free(context->virtual_files[index].text);
  context->virtual_files[index].name = context->virtual_files[index].text = NULL;
}

void cgDestroyContext(CgContext *context) {
  for (int i = 0; i < MAX_VIRTUAL_FILES; i++) forget_virtual_file(context, i);
  free(context);
}

const char *cgGetLastListing(CgContext *context) { return context->listing[0] ? context->listing : NULL; }
void cgSetCompilerIncludeCallback(CgContext *context, CgIncludeCallback callback) { context->on_include = callback; }
CgIncludeCallback cgGetCompilerIncludeCallback(CgContext *context) { return context->on_include; }

void cgSetCompilerIncludeString(CgContext *context, const char *name, const char *text) {
  name += *name == '/';
  int spare = -1;
  for (int i = 0; i < MAX_VIRTUAL_FILES; i++) {
    const char *known = context->virtual_files[i].name;
    if (known && !strcmp(known, name)) forget_virtual_file(context, i);
    if (!context->virtual_files[i].name) spare = i;
  }
  if (!text || !require(spare >= 0, CG_INVALID_PARAMETER_ERROR)) return;
  context->virtual_files[spare].name = _strdup(name);
  context->virtual_files[spare].text = _strdup(text);
}

// --- Programs

static CgProgram *create(CgContext *context, int type, Source source, int profile, const char *entry) {
  context->listing[0] = 0;
  if (!require(type == CG_SOURCE, CG_INVALID_PARAMETER_ERROR)) return NULL;
  if (!require(cgGetProfileString(profile), CG_INVALID_PROFILE_ERROR)) return NULL;
  CgProgram *program = calloc(1, sizeof *program);
  program->profile = profile;
  snprintf(program->entry, sizeof program->entry, "%s", entry ? entry : "main");
  if (require(compile(context, source, program), CG_COMPILER_ERROR)) return program;
  free(program);
  return NULL;
}

CgProgram *cgCreateProgram(CgContext *context, int type, const char *text, int profile, const char *entry,
                           const char **arguments) {
  (void)arguments;
  return create(context, type, (Source){"", text}, profile, entry);
}

CgProgram *cgCreateProgramFromFile(CgContext *context, int type, const char *path, int profile, const char *entry,
                                   const char **arguments) {
  (void)arguments;
  const char *text = read_source_file(path);
  return require(text, CG_FILE_READ_ERROR) ? create(context, type, (Source){path, text}, profile, entry) : NULL;
}

void cgDestroyProgram(CgProgram *program) {
  if (!require(program, CG_INVALID_PROGRAM_HANDLE_ERROR)) return;
  if (program->unload) program->unload(program);
  free(program->compiled);
  free(program);
}

int cgGetProgramProfile(CgProgram *program) {
  return require(program, CG_INVALID_PROGRAM_HANDLE_ERROR) ? program->profile : CG_PROFILE_UNKNOWN;
}

const char *cgGetProgramString(CgProgram *program, int which) {
  if (!require(program, CG_INVALID_PROGRAM_HANDLE_ERROR)) return "";
  return which == CG_COMPILED_PROGRAM ? program->compiled : which == CG_PROGRAM_ENTRY ? program->entry : "";
}

void cgUpdateProgramParameters(CgProgram *program) {
  if (require(program, CG_INVALID_PROGRAM_HANDLE_ERROR) && program->upload) program->upload(program);
}

// --- Parameters

CgParameter *cgGetNamedParameter(CgProgram *program, const char *name) {
  if (!require(program, CG_INVALID_PROGRAM_HANDLE_ERROR)) return NULL;
  for (int i = 0; i < program->parameter_count; i++)
    if (!strcmp(program->parameters[i].name, name)) return &program->parameters[i];
  return NULL;
}

static bool fits(const CgParameter *parameter, int count) {
  return require(parameter, CG_INVALID_PARAM_HANDLE_ERROR) &&
         require(count >= parameter->size * parameter->rows, CG_NOT_ENOUGH_DATA_ERROR);
}

void cgSetParameterValuefr(CgParameter *parameter, int count, const float *values) {
  if (!fits(parameter, count)) return;
  memcpy(parameter->value, values, parameter->size * parameter->rows * sizeof *values);
  parameter->changed = true;
}

int cgGetParameterValuefr(CgParameter *parameter, int count, float *values) {
  if (!fits(parameter, count)) return 0;
  memcpy(values, parameter->value, parameter->size * parameter->rows * sizeof *values);
  return parameter->size * parameter->rows;
}

unsigned long cgGetParameterResourceIndex(CgParameter *parameter) {
  return require(parameter, CG_INVALID_PARAM_HANDLE_ERROR) ? parameter->resource : 0;
}

int cgIsParameterReferenced(CgParameter *parameter) {
  return require(parameter, CG_INVALID_PARAM_HANDLE_ERROR) && parameter->referenced;
}
