// The GL functions that come from wglGetProcAddress. The exe and cgGL.dll each fetch their own.
#pragma once
#include "app/base.h"
#include <GL/gl.h>
#include <GL/glext.h>

#define GL_EXTENSION_FUNCTIONS(X)                                                       \
  X(PFNGLACTIVETEXTUREPROC, glActiveTexture)                                            \
  X(PFNGLATTACHSHADERPROC, glAttachShader)                                              \
  X(PFNGLBINDBUFFERPROC, glBindBuffer)                                                  \
  X(PFNGLBINDFRAMEBUFFERPROC, glBindFramebuffer)                                        \
  X(PFNGLBINDMULTITEXTUREEXTPROC, glBindMultiTextureEXT)                                \
  X(PFNGLBINDPROGRAMARBPROC, glBindProgramARB)                                          \
  X(PFNGLBINDRENDERBUFFERPROC, glBindRenderbuffer)                                      \
  X(PFNGLBLITFRAMEBUFFERPROC, glBlitFramebuffer)                                        \
  X(PFNGLBUFFERDATAPROC, glBufferData)                                                  \
  X(PFNGLCOMPILESHADERPROC, glCompileShader)                                            \
  X(PFNGLCREATEPROGRAMPROC, glCreateProgram)                                            \
  X(PFNGLCREATESHADERPROC, glCreateShader)                                              \
  X(PFNGLDELETEFRAMEBUFFERSPROC, glDeleteFramebuffers)                                  \
  X(PFNGLDELETEPROGRAMPROC, glDeleteProgram)                                            \
  X(PFNGLDELETEPROGRAMSARBPROC, glDeleteProgramsARB)                                    \
  X(PFNGLDELETERENDERBUFFERSPROC, glDeleteRenderbuffers)                                \
  X(PFNGLDELETESHADERPROC, glDeleteShader)                                              \
  X(PFNGLFRAMEBUFFERRENDERBUFFERPROC, glFramebufferRenderbuffer)                        \
  X(PFNGLFRAMEBUFFERTEXTURE2DPROC, glFramebufferTexture2D)                              \
  X(PFNGLGENBUFFERSPROC, glGenBuffers)                                                  \
  X(PFNGLGENFRAMEBUFFERSPROC, glGenFramebuffers)                                        \
  X(PFNGLGENPROGRAMSARBPROC, glGenProgramsARB)                                          \
  X(PFNGLGENRENDERBUFFERSPROC, glGenRenderbuffers)                                      \
  X(PFNGLGETSHADERIVPROC, glGetShaderiv)                                                \
  X(PFNGLGETUNIFORMLOCATIONPROC, glGetUniformLocation)                                  \
  X(PFNGLISPROGRAMPROC, glIsProgram)                                                    \
  X(PFNGLISSHADERPROC, glIsShader)                                                      \
  X(PFNGLLINKPROGRAMPROC, glLinkProgram)                                                \
  X(PFNGLNAMEDPROGRAMLOCALPARAMETER4FEXTPROC, glNamedProgramLocalParameter4fEXT)        \
  X(PFNGLNAMEDPROGRAMLOCALPARAMETER4FVEXTPROC, glNamedProgramLocalParameter4fvEXT)      \
  X(PFNGLNAMEDPROGRAMLOCALPARAMETERS4FVEXTPROC, glNamedProgramLocalParameters4fvEXT)    \
  X(PFNGLNAMEDPROGRAMSTRINGEXTPROC, glNamedProgramStringEXT)                            \
  X(PFNGLPROGRAMLOCALPARAMETER4FVARBPROC, glProgramLocalParameter4fvARB)                \
  X(PFNGLPROGRAMLOCALPARAMETERS4FVEXTPROC, glProgramLocalParameters4fvEXT)              \
  X(PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC, glRenderbufferStorageMultisample)          \
  X(PFNGLSHADERSOURCEPROC, glShaderSource)                                              \
  X(PFNGLUNIFORM1FVPROC, glUniform1fv)                                                  \
  X(PFNGLUNIFORM1IPROC, glUniform1i)                                                    \
  X(PFNGLUNIFORM2FVPROC, glUniform2fv)                                                  \
  X(PFNGLUNIFORM3FVPROC, glUniform3fv)                                                  \
  X(PFNGLUNIFORM4FVPROC, glUniform4fv)                                                  \
  X(PFNGLUSEPROGRAMPROC, glUseProgram)

#define GL_DECLARE(type, name) extern type name;
GL_EXTENSION_FUNCTIONS(GL_DECLARE)

// Needs a context. Only the first call does anything.
void gl_extensions_load(void);
