// Stands between the game and OpenGL: on every thread, and with the runtime alive or dead.
// packages/mirage/src/hub/library.ts mirrors these structs.
#pragma once
#include <stdint.h>
#include <windows.h>

#define EXPORT __declspec(dllexport)
#define MAX_ENTRIES 4096

// Which data behind a call's pointer a capture keeps. Its length is `bytes`, times the word `count_word` unless that is -1.
typedef struct {
  int32_t pointer_word, count_word;
  uint32_t bytes, kept_at_most;  // nothing is kept while `bytes` is 0
} PayloadRule;

// One function of the driver. Contexts may disagree on a name's address, and then it has several.
typedef struct {
  void *route;     // `original`, or the code that leads through the interceptors
  void *scripted;  // the slot that TypeScript hooks
  void *original;
  const char *name;
  PayloadRule payload;
} Function;

typedef enum { EXE_IMPORT, EXE_PROC, CGGL_IMPORT, CGGL_PROC } Source;

// One way to a function. The game holds the address of its thunk.
typedef struct {
  void *next;
  uint32_t calls;
  Function *function;
  Source source;
} Entry;

typedef struct {
  Entry *entries;
  uint32_t entry_count;
  Function *functions;
  uint32_t function_count;
  uint32_t unhooked;  // pointers that were handed out as they were, for lack of room
  Entry *last_called;
  void (*on_function)(void);  // told of each new function, if set
  uint32_t logging;
} Hub;

extern EXPORT Hub hub;

// log_entry.S: logs the call of the entry in eax, and goes on with it.
void log_entry(void);
