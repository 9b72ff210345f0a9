// cgGL.dll: loads compiled programs into GL, binds them and uploads their parameters.
#define CGGL_API __declspec(dllexport)
#include "cg/objects.h"
#include "render/gl_extensions.h"

enum { VERTEX, FRAGMENT, MAX_LINKED = 32 };

static CgProgram *bound[2];
// Cached, as in Nvidia's runtime: whoever switches a stage behind its back must switch it again.
static int enabled_profile[2];

static struct Linked {
  CgProgram *stages[2];
  GLuint name;
} linked[MAX_LINKED];

static int stage_of(int profile) { return is_vertex_profile(profile) ? VERTEX : FRAGMENT; }
static GLenum target_of(int profile) {
  return is_vertex_profile(profile) ? GL_VERTEX_PROGRAM_ARB : GL_FRAGMENT_PROGRAM_ARB;
}

// What Nvidia's runtime picks on AMD and Intel.
int cgGLGetLatestProfile(int kind) { return kind == CG_GL_VERTEX ? CG_PROFILE_ARBVP1 : CG_PROFILE_ARBFP1; }
int cgGLIsProfileSupported(int profile) { return cgGetProfileString(profile) != NULL; }
unsigned cgGLGetProgramID(CgProgram *program) { return program ? program->gl_name : 0; }

// --- Assembly profiles

// As on a driver without direct state access. The engine flushes only programs that are bound.
static bool lacks_direct_access(void) {
  static int lacks = -1;
  if (lacks < 0) lacks = strstr(GetCommandLineA(), "/NODSA") != NULL;
  return lacks;
}

static void upload_registers(CgProgram *program) {
  GLenum target = target_of(program->profile);
  for (CgParameter *each = program->parameters; each < program->parameters + program->parameter_count; each++) {
    if (!each->changed || !each->referenced || !each->rows) continue;
    each->changed = false;
    const float *row = each->value[0];
    if (lacks_direct_access()) {
      if (each->rows > 1) glProgramLocalParameters4fvEXT(target, each->resource, each->rows, row);
      else glProgramLocalParameter4fvARB(target, each->resource, row);
      continue;
    }
    if (each->rows > 1) glNamedProgramLocalParameters4fvEXT(program->gl_name, target, each->resource, each->rows, row);
    else if (each->size > 1) glNamedProgramLocalParameter4fvEXT(program->gl_name, target, each->resource, row);
    else glNamedProgramLocalParameter4fEXT(program->gl_name, target, each->resource, *row, 0, 0, 0);
  }
}

static bool load_assembly(CgProgram *program) {
  GLenum target = target_of(program->profile);
  glGenProgramsARB(1, &program->gl_name);
  glNamedProgramStringEXT(program->gl_name, target, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(program->compiled),
                          program->compiled);
  GLint error_position;
  glGetIntegerv(GL_PROGRAM_ERROR_POSITION_ARB, &error_position);
  program->upload = upload_registers;
  return error_position < 0;
}

// --- GLSL profiles

static GLuint link_bound_pair(void) {
  struct Linked *spare = linked;
  for (struct Linked *each = linked; each < linked + MAX_LINKED; each++) {
    if (!memcmp(each->stages, bound, sizeof bound)) return each->name;
    if (!each->name) spare = each;
  }
  *spare = (struct Linked){{bound[VERTEX], bound[FRAGMENT]}, glCreateProgram()};
  for (int stage = VERTEX; stage <= FRAGMENT; stage++) glAttachShader(spare->name, bound[stage]->gl_name);
  glLinkProgram(spare->name);
  return spare->name;
}

static void upload_uniform(GLuint pair, const CgParameter *parameter) {
  char name[LONGEST_NAME + 2];
  snprintf(name, sizeof name, GLSL_NAME, parameter->name);
  GLint location = glGetUniformLocation(pair, name);
  const PFNGLUNIFORM4FVPROC by_size[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
  if (parameter->rows) by_size[parameter->size - 1](location, parameter->rows, parameter->value[0]);
  else glUniform1i(location, parameter->resource);
}

static void use_bound_pair(CgProgram *unused) {
  (void)unused;
  for (int stage = VERTEX; stage <= FRAGMENT; stage++)
    if (!bound[stage] || !is_glsl_profile(enabled_profile[stage])) return glUseProgram(0);
  GLuint pair = link_bound_pair();
  glUseProgram(pair);
  for (int stage = VERTEX; stage <= FRAGMENT; stage++)
    for (int i = 0; i < bound[stage]->parameter_count; i++)
      if (bound[stage]->parameters[i].referenced) upload_uniform(pair, &bound[stage]->parameters[i]);
}

static bool load_glsl(CgProgram *program) {
  program->gl_name = glCreateShader(is_vertex_profile(program->profile) ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
  glShaderSource(program->gl_name, 1, (const char **)&program->compiled, NULL);
  glCompileShader(program->gl_name);
  GLint compiled;
  glGetShaderiv(program->gl_name, GL_COMPILE_STATUS, &compiled);
  program->upload = use_bound_pair;
  return compiled;
}

// --- Both

static void unload(CgProgram *program) {
  int stage = stage_of(program->profile);
  if (bound[stage] == program) bound[stage] = NULL;
  if (!is_glsl_profile(program->profile)) return glDeleteProgramsARB(1, &program->gl_name);
  for (struct Linked *each = linked; each < linked + MAX_LINKED; each++) {
    if (each->stages[stage] != program) continue;
    // After a change of display, the names have gone with their context.
    if (glIsProgram(each->name)) glDeleteProgram(each->name);
    *each = (struct Linked){0};
  }
  if (glIsShader(program->gl_name)) glDeleteShader(program->gl_name);
}

void cgGLLoadProgram(CgProgram *program) {
  if (!program) return cgiRaiseError(CG_INVALID_PROGRAM_HANDLE_ERROR);
  if (program->gl_name) return;
  gl_extensions_load();
  program->unload = unload;
  if (!(is_glsl_profile(program->profile) ? load_glsl : load_assembly)(program)) cgiRaiseError(CG_PROGRAM_LOAD_ERROR);
}

void cgGLBindProgram(CgProgram *program) {
  cgGLLoadProgram(program);
  if (!program) return;
  bound[stage_of(program->profile)] = program;
  if (!is_glsl_profile(program->profile)) glBindProgramARB(target_of(program->profile), program->gl_name);
  program->upload(program);
}

static void switch_stage(int profile, bool on) {
  int *enabled = &enabled_profile[stage_of(profile)];
  if (*enabled == (on ? profile : 0)) return;
  *enabled = on ? profile : 0;
  gl_extensions_load();
  if (is_glsl_profile(profile)) use_bound_pair(NULL);
  else (on ? glEnable : glDisable)(target_of(profile));
}

void cgGLEnableProfile(int profile) { switch_stage(profile, true); }
void cgGLDisableProfile(int profile) { switch_stage(profile, false); }

void cgGLSetMatrixParameterfr(CgParameter *parameter, const float *rows) { cgSetParameterValuefr(parameter, 16, rows); }

unsigned cgGLGetTextureEnum(CgParameter *parameter) {
  if (parameter && !parameter->rows) return GL_TEXTURE0 + parameter->resource;
  cgiRaiseError(parameter ? CG_INVALID_PARAMETER_ERROR : CG_INVALID_PARAM_HANDLE_ERROR);
  return GL_INVALID_OPERATION;
}

void cgGLSetTextureParameter(CgParameter *parameter, unsigned texture) { parameter->texture = texture; }

void cgGLEnableTextureParameter(CgParameter *parameter) {
  glBindMultiTextureEXT(cgGLGetTextureEnum(parameter), GL_TEXTURE_2D, parameter->texture);
}
