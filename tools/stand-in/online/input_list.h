// A list of stored inputs of one type, laid out as MSVC 9's checked std::vector.
#pragma once
#include "match/inputs.h"

typedef struct {
  void *proxy;
  u32 unknown[2];
  u8 *first, *end, *limit;
} InputList;
FIELD_AT(InputList, first, 0xc);
_Static_assert(sizeof(InputList) == 0x18, "InputList");

// In the order of the store's lists.
typedef enum { LIST_PLAIN, LIST_INT, LIST_STRING, LIST_TWO_INTS, LIST_FLOAT, LIST_TWO_FLOATS, LIST_COUNT } ListKind;

ListKind list_kind_of(InputType type);
int list_length(const InputList *list, ListKind kind);
void list_append(InputList *list, const Input *input);
Input list_at(const InputList *list, ListKind kind, int index);
void list_clear(InputList *list, ListKind kind);
