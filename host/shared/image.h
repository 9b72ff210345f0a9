// Edits to a loaded module.
#pragma once
#include <windows.h>

typedef struct {
  const char *name;
  void *replacement;
} ImportPatch;

IMAGE_NT_HEADERS *image_headers(HMODULE module);
BOOL image_write(void *target, const void *bytes, size_t length);
// The slot through which the module calls that function, or null.
void **image_find_import(HMODULE module, const char *name);
// `patches` ends with a null name. Names that the module does not import are passed over.
void image_patch_imports(HMODULE module, const ImportPatch *patches);
