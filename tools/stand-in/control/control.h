// The control link: one verb a line from a local port, and one JSON line in answer to each.
#pragma once
#include "app/base.h"

// Between frames, and while there are none.
void control_serve(void);

typedef struct {
  const char *text;  // What follows the verb.
  u32 frame;         // The frame at which it arrived.
  bool first;        // False when the verb is called again.
} Request;

// A verb that returns without having answered is called again after each frame, and later verbs wait for it.
typedef void Verb(const Request *request);
void verb_add(const char *name, Verb *run);

#define VERB(name, function)                      \
  static Verb function;                           \
  AT_LOAD(function) { verb_add(name, function); } \
  static void function(__attribute__((unused)) const Request *request)

// The result, as JSON.
void answer(const char *format, ...) PRINTF_LIKE(1, 2);
void refuse(const char *reason);

// For a verb that may wait for minutes: tells the other end, at most once a second, that frames still pass.
void keep_alive(void);

// UTF-8 text as a JSON string, in a buffer that the next call reuses.
const char *json_string(const char *text);
