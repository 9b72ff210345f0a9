#include "render/gl_extensions.h"

#define GL_DEFINE(type, name) type name;
#define GL_FETCH(type, name) name = (type)(void *)wglGetProcAddress(#name);

GL_EXTENSION_FUNCTIONS(GL_DEFINE)

void gl_extensions_load(void) {
  if (glActiveTexture) return;
  GL_EXTENSION_FUNCTIONS(GL_FETCH)
}
