// One compile from start to end: its memory, its errors and its output.
#include <stdarg.h>
#include "cg/compiler/compiler.h"

enum { LONGEST_OUTPUT = 1 << 20 };

CgProgram *compiling;

static HANDLE heap;
static void *failure[5];
static CgContext *current_context;
static char *text;
static int text_length;

void *scratch(size_t bytes) {
  if (!heap) heap = HeapCreate(0, 0, 0);
  return HeapAlloc(heap, HEAP_ZERO_MEMORY, bytes);
}

const char *read_source_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  fseek(file, 0, SEEK_END);
  long length = ftell(file);
  rewind(file);
  char *content = scratch(length + 1);
  fread(content, 1, length, file);
  fclose(file);
  return content;
}

void fail(const Token *at, int number, const char *format, ...) {
  char reason[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(reason, sizeof reason, format, arguments);
  va_end(arguments);
  snprintf(current_context->listing, sizeof current_context->listing, "%s(%d) : error C%04d: %s\n", at->path, at->line,
           number, reason);
  __builtin_longjmp(failure, 1);
}

void output(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_length += vsnprintf(text + text_length, LONGEST_OUTPUT - text_length, format, arguments);
  va_end(arguments);
  if (text_length >= LONGEST_OUTPUT) fail(next, 6002, "instruction limit exceeded");
}

static __attribute__((noinline)) void translate(Source source) {
  text = scratch(LONGEST_OUTPUT);
  text_length = code_length = 0;
  run_program(tokenise((Source){"<stdlib>", standard_library}), preprocess(current_context, source));
  code_finish();
  (is_glsl_profile(compiling->profile) ? write_glsl : write_assembly)();
  compiling->compiled = _strdup(text);
}

bool compile(CgContext *context, Source source, CgProgram *program) {
  current_context = context;
  compiling = program;
  if (!__builtin_setjmp(failure)) translate(source);
  HeapDestroy(heap);
  heap = NULL;
  return compiling->compiled != NULL;
}
