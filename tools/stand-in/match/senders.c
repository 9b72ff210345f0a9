// The six functions that every local input goes through.
#include "bus/names.h"
#include "match/match.h"
#include "weapons/xstring.h"

void engine_send_plain(u32 id, u32 time), engine_send_int(u32 id, int a, u32 time),
    engine_send_two_ints(u32 id, int a, int b, u32 time), engine_send_float(u32 id, float a, u32 time),
    engine_send_two_floats(u32 id, float a, float b, u32 time), engine_send_string(u32 id, XString *text, u32 time);
XString *__thiscall engine_string_construct(XString *self, const char *text);
void __thiscall engine_string_destroy(XString *self);

// The one local-only input that the bot makes.
const char taunt_name[] = "Input.Taunt";

static void take(Input input) {
  if (match.running) (match.driver->send ?: inputs_store)(&input);
}

SITE_BODY void send_plain_body(u16 id, u32 time) { take((Input){INPUT_PLAIN, id, time, .ints = {0}}); }
SITE_BODY void send_int_body(u16 id, int a, u32 time) { take((Input){INPUT_INT, id, time, .ints = {a}}); }
SITE_BODY void send_float_body(u16 id, float a, u32 time) { take((Input){INPUT_FLOAT, id, time, .floats = {a}}); }

SITE_BODY void send_two_ints_body(u16 id, int a, int b, u32 time) {
  take((Input){INPUT_TWO_INTS, id, time, .ints = {a, b}});
}

SITE_BODY void send_two_floats_body(u16 id, float a, float b, u32 time) {
  take((Input){INPUT_TWO_FLOATS, id, time, .floats = {a, b}});
}

SITE_BODY void send_string_body(u16 id, XString *text, u32 time) {
  Input input = {INPUT_STRING, id, time, .text = ""};
  snprintf(input.text, sizeof input.text, "%s", *text);
  take(input);
}

void inputs_send(const char *name, Input input) {
  u32 id = message_id(name), time = (match.tick + 1) * TICK_MS;
  XString text;
  switch (input.type) {
    case INPUT_PLAIN: return engine_send_plain(id, time);
    case INPUT_INT: return engine_send_int(id, input.ints[0], time);
    case INPUT_TWO_INTS: return engine_send_two_ints(id, input.ints[0], input.ints[1], time);
    case INPUT_FLOAT: return engine_send_float(id, input.floats[0], time);
    case INPUT_TWO_FLOATS: return engine_send_two_floats(id, input.floats[0], input.floats[1], time);
    case INPUT_STRING:
      engine_send_string(id, engine_string_construct(&text, input.text), time);
      engine_string_destroy(&text);
  }
}
