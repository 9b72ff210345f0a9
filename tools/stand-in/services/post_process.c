#include "services/post_process.h"
#include "app/switches.h"
#include "services/objects.h"

typedef struct {
  u8 unknown[0x1c];
  union {
    Vec3 colour;
    float number;
  };
} TweakValue;

typedef struct Tweak {
  const void *methods;
  TweakValue *value;
} Tweak;

void engine_switch_sepia_on(void);
int engine_find_colour_tweak(const char **name, Tweak **out);
int engine_find_float_tweak(const char **name, Tweak **out);

static Tweak colour_tweak = {.value = &(TweakValue){.colour = {1.0f, 0.8f, 0.6f}}};
static Tweak weight_tweak = {.value = &(TweakValue){.number = 0.4f}};
static bool tweaks_loaded;

// The game's bug: switches are parsed before the object that this one goes through exists.
SWITCH(SEPIA) { engine_switch_sepia_on(); }

static int find_tweak(const char *wanted, const char *name, Tweak *tweak, Tweak **out) {
  if (!tweaks_loaded || strcmp(wanted, name)) return E_FAIL;
  *out = tweak;
  return S_OK;
}

SITE_BODY int find_colour_tweak_body(const char **name, Tweak **out) {
  return find_tweak(*name, "Sepia.Color", &colour_tweak, out);
}

SITE_BODY int find_float_tweak_body(const char **name, Tweak **out) {
  return find_tweak(*name, "Sepia.LerpWeight", &weight_tweak, out);
}

static void __thiscall set_sepia(PostProcess *self, int on) { self->sepia = on; }

// Its second bug: the object looks for its tweaks once, before they are loaded.
void post_process_create(void) {
  static void *const methods[] = {[5] = set_sepia};
  static PostProcess object = {.methods = methods};
  engine_find_colour_tweak(&(const char *){"Sepia.Color"}, &object.sepia_colour);
  engine_find_float_tweak(&(const char *){"Sepia.LerpWeight"}, &object.sepia_weight);
  app_data->post_process = post_process = &object;
  tweaks_loaded = true;
}

float post_process_sepia(Vec3 *colour) {
  if (!post_process->sepia || !post_process->sepia_colour || !post_process->sepia_weight) return 0;
  *colour = post_process->sepia_colour->value->colour;
  return post_process->sepia_weight->value->number;
}
