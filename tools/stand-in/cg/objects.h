// What lies behind the API's handles. cg.dll and cgGL.dll share it.
#pragma once
#include "cg/cg.h"

enum { LONGEST_NAME = 64, MAX_PARAMETERS = 64, MAX_VIRTUAL_FILES = 32 };

struct CgContext {
  char listing[1024];
  CgIncludeCallback on_include;
  struct {
    char *name, *text;
  } virtual_files[MAX_VIRTUAL_FILES];
};

struct CgParameter {
  CgProgram *program;
  char name[LONGEST_NAME];
  int size, rows;  // A sampler has no rows.
  int resource;    // The first local register, or the texture unit.
  bool referenced, compares_depth, changed;
  float value[4][4];
  unsigned texture;
};

struct CgProgram {
  int profile;
  char entry[LONGEST_NAME];
  char *compiled;
  CgParameter parameters[MAX_PARAMETERS];
  int parameter_count;
  // Set by cgGL.dll once it has loaded the program.
  unsigned gl_name;
  void (*upload)(CgProgram *program), (*unload)(CgProgram *program);
};

static inline bool is_vertex_profile(int profile) {
  return profile == CG_PROFILE_ARBVP1 || profile == CG_PROFILE_GLSLV;
}
static inline bool is_glsl_profile(int profile) { return profile == CG_PROFILE_GLSLV || profile == CG_PROFILE_GLSLF; }

// Like Nvidia's compiler, ours renames uniforms in GLSL.
#define GLSL_NAME "_%s1"

// Leaves an error for cgGetError.
CG_API void cgiRaiseError(int error);
