#include "match/inputs.h"
#include <assert.h>
#include "bus/bus.h"

static Input queue[4096];
static int count;

void inputs_clear(void) { count = 0; }

static void enqueue(const Input *input) {
  assert(count < COUNT(queue));
  int place = count++;
  for (; place > 0 && queue[place - 1].time > input->time; place--) queue[place] = queue[place - 1];
  queue[place] = *input;
}

typedef struct {
  const void *vtable;
  u16 id;
  u32 time;
  int values[2];
} Record;

typedef void __thiscall Insert(void *store, const Record *record);
Insert engine_insert_plain, engine_insert_int, engine_insert_two_ints, engine_insert_float, engine_insert_two_floats;
void engine_insert_remote(Insert *insert, void *store, const Record *record);
void engine_dispatch_input(const Message *message);

#define INSERT_BODY(name, type)                                                                 \
  SITE_BODY void __thiscall insert_##name##_body(void *store, const Record *record) {           \
    (void)store;                                                                                \
    enqueue(&(Input){type, record->id, record->time, .ints = {record->values[0], record->values[1]}}); \
  }

INSERT_BODY(plain, INPUT_PLAIN)
INSERT_BODY(int, INPUT_INT)
INSERT_BODY(two_ints, INPUT_TWO_INTS)
INSERT_BODY(float, INPUT_FLOAT)
INSERT_BODY(two_floats, INPUT_TWO_FLOATS)

static void store(const Input *input, bool is_remote) {
  static Insert *const inserts[] = {engine_insert_plain, engine_insert_int, engine_insert_two_ints,
                                    engine_insert_float, engine_insert_two_floats};
  if (input->type == INPUT_STRING) return enqueue(input);
  Record record = {.id = input->id, .time = input->time, .values = {input->ints[0], input->ints[1]}};
  if (is_remote) engine_insert_remote(inserts[input->type], queue, &record);
  else inserts[input->type](queue, &record);
}

void inputs_store(const Input *input) { store(input, false); }
void inputs_store_remote(const Input *input) { store(input, true); }

static Message *as_message(const Input *input) {
  switch (input->type) {
    case INPUT_INT: return NEW_MESSAGE(IntMessage, input->id, .value = input->ints[0]);
    case INPUT_TWO_INTS: return NEW_MESSAGE(TwoIntMessage, input->id, .a = input->ints[0], .b = input->ints[1]);
    case INPUT_FLOAT: return NEW_MESSAGE(FloatMessage, input->id, .value = input->floats[0]);
    case INPUT_TWO_FLOATS: return NEW_MESSAGE(TwoFloatMessage, input->id, .a = input->floats[0], .b = input->floats[1]);
    case INPUT_STRING: return NEW_MESSAGE(StringMessage, input->id, .value = input->text);
    default: return NEW_MESSAGE(Message, input->id);
  }
}

void inputs_dispatch(u32 time) {
  while (count > 0 && queue[0].time <= time) {
    Input input = queue[0];
    memmove(queue, queue + 1, --count * sizeof *queue);
    engine_dispatch_input(as_message(&input));
    POST(UintMessage, "Input.SomeInputFrom", .value = input.time);
  }
}
