#include "match/inputs.h"
#include <assert.h>
#include "bus/bus.h"

static Input queue[4096];
static int count;

void inputs_clear(void) { count = 0; }

void inputs_queue(const Input *input) {
  assert(count < COUNT(queue));
  int place = count++;
  for (; place > 0 && queue[place - 1].time > input->time; place--) queue[place] = queue[place - 1];
  queue[place] = *input;
}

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
    bus_post(as_message(&input));
    POST(UintMessage, "Input.SomeInputFrom", .value = input.time);
  }
}
