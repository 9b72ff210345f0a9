#include "online/input_list.h"
#include <assert.h>
#include "bus/messages.h"

typedef struct {
  const void *vtable;
  u16 id, uninitialised;
  u32 time;
  union {
    int values[2];
    char *text;
  };
} Entry;

typedef struct {
  void *proxy;
  u8 *place;
} Iterator;

typedef Iterator *__thiscall Erase(InputList *list, Iterator *out, Iterator first, Iterator end);
Erase engine_erase_plain, engine_erase_int, engine_erase_string, engine_erase_two_ints, engine_erase_float,
    engine_erase_two_floats;

static const struct {
  InputType type;
  int size;
  const void *vtable;
  Erase *erase;
} kinds[LIST_COUNT] = {
    {INPUT_PLAIN, 12, Message_vtable, engine_erase_plain},
    {INPUT_INT, 16, IntMessage_vtable, engine_erase_int},
    {INPUT_STRING, 16, StringMessage_vtable, engine_erase_string},
    {INPUT_TWO_INTS, 20, TwoIntMessage_vtable, engine_erase_two_ints},
    {INPUT_FLOAT, 16, FloatMessage_vtable, engine_erase_float},
    {INPUT_TWO_FLOATS, 20, TwoFloatMessage_vtable, engine_erase_two_floats},
};

ListKind list_kind_of(InputType type) {
  ListKind kind = 0;
  while (kind < LIST_COUNT && kinds[kind].type != type) kind++;
  return kind;
}

int list_length(const InputList *list, ListKind kind) { return (list->end - list->first) / kinds[kind].size; }

void list_append(InputList *list, const Input *input) {
  static u16 garbage;
  ListKind kind = list_kind_of(input->type);
  Entry entry = {kinds[kind].vtable, input->id, ++garbage, input->time, {{input->ints[0], input->ints[1]}}};
  if (kind == LIST_STRING) entry.text = strdup(input->text);
  size_t used = list->end - list->first;
  list->first = realloc(list->first, used + kinds[kind].size);
  list->end = list->limit = list->first + used + kinds[kind].size;
  memcpy(list->first + used, &entry, kinds[kind].size);
}

Input list_at(const InputList *list, ListKind kind, int index) {
  Entry entry = {0};
  memcpy(&entry, list->first + index * kinds[kind].size, kinds[kind].size);
  Input input;
  memset(&input, 0, sizeof input);
  input.type = kinds[kind].type, input.id = entry.id, input.time = entry.time;
  if (kind == LIST_STRING) strcpy(input.text, entry.text);
  else memcpy(input.ints, entry.values, sizeof input.ints);
  return input;
}

void list_clear(InputList *list, ListKind kind) {
  if (!list->proxy) list->proxy = memcpy(malloc(sizeof list), &list, sizeof list);
  kinds[kind].erase(list, &(Iterator){0}, (Iterator){list->proxy, list->first}, (Iterator){list->proxy, list->end});
}

static Iterator *erase(InputList *list, ListKind kind, Iterator *out, Iterator first, Iterator end) {
  assert(first.proxy && first.proxy == list->proxy && end.proxy == list->proxy);
  assert(list->first <= first.place && first.place <= end.place && end.place <= list->end);
  for (u8 *entry = first.place; kind == LIST_STRING && entry < end.place; entry += kinds[kind].size)
    free(((Entry *)entry)->text);
  memmove(first.place, end.place, list->end - end.place);
  list->end -= end.place - first.place;
  *out = first;
  return out;
}

#define ERASE_BODY(name, kind)                                                                                 \
  SITE_BODY Iterator *__thiscall erase_##name##_body(InputList *list, Iterator *out, Iterator first, Iterator end) { \
    return erase(list, kind, out, first, end);                                                                 \
  }

ERASE_BODY(plain, LIST_PLAIN)
ERASE_BODY(int, LIST_INT)
ERASE_BODY(string, LIST_STRING)
ERASE_BODY(two_ints, LIST_TWO_INTS)
ERASE_BODY(float, LIST_FLOAT)
ERASE_BODY(two_floats, LIST_TWO_FLOATS)
