// The part of Nvidia's Cg runtime API that the stand-in has, with its constants.
#pragma once
#include "app/base.h"

#ifndef CG_API
#define CG_API
#endif
#ifndef CGGL_API
#define CGGL_API
#endif

typedef struct CgContext CgContext;
typedef struct CgProgram CgProgram;
typedef struct CgParameter CgParameter;
typedef void (*CgIncludeCallback)(CgContext *context, const char *name);

enum { CG_PROGRAM_ENTRY = 4105, CG_COMPILED_PROGRAM = 4106, CG_SOURCE = 4112 };
enum { CG_GL_VERTEX = 8, CG_GL_FRAGMENT = 9 };
enum {
  CG_PROFILE_UNKNOWN = 6145,
  CG_PROFILE_ARBVP1 = 6150,
  CG_PROFILE_ARBFP1 = 7000,
  CG_PROFILE_GLSLV = 7007,
  CG_PROFILE_GLSLF = 7008,
};
enum {
  CG_NO_ERROR,
  CG_COMPILER_ERROR,
  CG_INVALID_PARAMETER_ERROR,
  CG_INVALID_PROFILE_ERROR,
  CG_PROGRAM_LOAD_ERROR,
  CG_FILE_READ_ERROR = 12,
  CG_INVALID_PROGRAM_HANDLE_ERROR = 17,
  CG_INVALID_PARAM_HANDLE_ERROR = 18,
  CG_NOT_ENOUGH_DATA_ERROR = 45,
};

CG_API int cgGetError(void);
CG_API CgContext *cgCreateContext(void);
CG_API void cgDestroyContext(CgContext *context);
CG_API const char *cgGetLastListing(CgContext *context);
CG_API void cgSetCompilerIncludeCallback(CgContext *context, CgIncludeCallback callback);
CG_API CgIncludeCallback cgGetCompilerIncludeCallback(CgContext *context);
CG_API void cgSetCompilerIncludeString(CgContext *context, const char *name, const char *text);
CG_API int cgGetProfile(const char *name);
CG_API const char *cgGetProfileString(int profile);

CG_API CgProgram *cgCreateProgram(CgContext *context, int type, const char *text, int profile, const char *entry,
                                  const char **arguments);
CG_API CgProgram *cgCreateProgramFromFile(CgContext *context, int type, const char *path, int profile,
                                          const char *entry, const char **arguments);
CG_API void cgDestroyProgram(CgProgram *program);
CG_API int cgGetProgramProfile(CgProgram *program);
CG_API const char *cgGetProgramString(CgProgram *program, int which);
CG_API void cgUpdateProgramParameters(CgProgram *program);

CG_API CgParameter *cgGetNamedParameter(CgProgram *program, const char *name);
CG_API void cgSetParameterValuefr(CgParameter *parameter, int count, const float *values);
CG_API int cgGetParameterValuefr(CgParameter *parameter, int count, float *values);
CG_API unsigned long cgGetParameterResourceIndex(CgParameter *parameter);
CG_API int cgIsParameterReferenced(CgParameter *parameter);

CGGL_API int cgGLGetLatestProfile(int kind);
CGGL_API int cgGLIsProfileSupported(int profile);
CGGL_API void cgGLEnableProfile(int profile);
CGGL_API void cgGLDisableProfile(int profile);
CGGL_API void cgGLLoadProgram(CgProgram *program);
CGGL_API void cgGLBindProgram(CgProgram *program);
CGGL_API unsigned cgGLGetProgramID(CgProgram *program);
CGGL_API void cgGLSetMatrixParameterfr(CgParameter *parameter, const float *rows);
CGGL_API void cgGLSetTextureParameter(CgParameter *parameter, unsigned texture);
CGGL_API void cgGLEnableTextureParameter(CgParameter *parameter);
CGGL_API unsigned cgGLGetTextureEnum(CgParameter *parameter);
