#include "app/stats.h"
#include "app/switches.h"
#include "control/control.h"
#include "draw/camera.h"
#include "render/render.h"

enum { LOADING_FRAMES = 29 };
enum { SCENE_FUNCTION_CLASS = 0x8905bc, ACTIVE_WORM_FIRST = 38, ACTIVE_WORM_LAST = 43, LABELS = 59, COMPOSITE = 164 };

typedef struct SceneFunction {
  void *const *methods;
  int references;
  u8 unknown[0xc];
  void (*callback)(void *opaque, struct SceneFunction *self);
} SceneFunction;
FIELD_AT(SceneFunction, callback, 0x14);

typedef struct {
  void (*draw)(void);
  bool casts_shadow;
  u8 unknown[0xb];
} Bucket;

typedef struct {
  u8 unknown[0x174];
  Bucket *buckets, *buckets_end;
  u8 unknown2[0x28];
  SceneFunction **before;
  u8 unknown3[8];
  SceneFunction **after;
} Sorter;
FIELD_AT(Sorter, before, 0x1a4);
FIELD_AT(Sorter, after, 0x1b0);

typedef struct {
  void *const *methods;
  u8 unknown[0x50];
  Sorter *sorter;
  u8 unknown2[8];
  XCamera **camera;
  u8 unknown3[0x9c];
  Pass pass;
} RenderManager;
FIELD_AT(RenderManager, camera, 0x60);
FIELD_AT(RenderManager, pass, 0x100);

extern RenderManager *render_manager;
SceneFunction *engine_create_object(u32 class);
void engine_set_before(Sorter *sorter, int bucket, SceneFunction *function);
void engine_set_after(Sorter *sorter, int bucket, SceneFunction *function);
void engine_call_scene_function(void *opaque, SceneFunction *function);
u32 __stdcall engine_render(RenderManager *self, u32 elapsed_ms) __asm__("_engine_render");

static bool never_drawn, slots_only;
static int first_drawn_bucket;
static Bucket buckets[BUCKETS];
static SceneFunction *before[BUCKETS], *after[BUCKETS];
static Sorter sorter = {.buckets = buckets, .buckets_end = buckets + BUCKETS, .before = before, .after = after};

SWITCH(NODRAW) { never_drawn = true; }
SWITCH(NOWORLD) { first_drawn_bucket = LABELS; }

// For pictures that take a second each. The frames after those neither draw nor run a slot.
static int frames_to_draw = -1;
VERB("render.frames", draw_frames) {
  never_drawn = !*request->text;
  frames_to_draw = never_drawn ? -1 : max(atoi(request->text), 0);
  answer("null");
}

bool drawing_skipped(void) { return never_drawn || frames_to_draw == 0 || stats.frame < LOADING_FRAMES; }
bool world_is_drawn(void) { return !drawing_skipped() && !first_drawn_bucket; }

Pass current_pass(void) { return render_manager->pass; }

// --- Slot objects

static int __stdcall add_reference(SceneFunction *self) { return ++self->references; }

static int __stdcall release(SceneFunction *self) {
  if (--self->references > 0) return self->references;
  // Whoever still calls it will crash.
  memset(self, 0xdd, sizeof *self);
  return 0;
}

// An object starts with no references.
SITE_BODY SceneFunction *create_object_body(u32 class) {
  static void *const methods[] = {NULL, add_reference, release};
  if (class != SCENE_FUNCTION_CLASS) return NULL;
  SceneFunction *function = calloc(1, sizeof *function);
  function->methods = methods;
  return function;
}

static void put(SceneFunction **slot, SceneFunction *function) {
  if (function) add_reference(function);
  if (*slot) release(*slot);
  *slot = function;
}

SITE_BODY void set_before_body(Sorter *self, int bucket, SceneFunction *with) { put(&self->before[bucket], with); }
SITE_BODY void set_after_body(Sorter *self, int bucket, SceneFunction *with) { put(&self->after[bucket], with); }

static int __stdcall set_before(RenderManager *self, int bucket, SceneFunction *function) {
  if (bucket < 0 || bucket >= BUCKETS) return E_INVALIDARG;
  engine_set_before(self->sorter, bucket, function);
  return S_OK;
}

static int __stdcall set_after(RenderManager *self, int bucket, SceneFunction *function) {
  if (bucket < 0 || bucket >= BUCKETS) return E_INVALIDARG;
  engine_set_after(self->sorter, bucket, function);
  return S_OK;
}

static void composite(void *opaque, SceneFunction *self) {
  (void)self;
  if (opaque != &sorter || current_pass() != PASS_MAIN || slots_only) return;
  // Someone else's object may have called this one.
  gl_watch_end();
  engine_composite(post_process);
  gl_watch_begin();
}

// The real game draws the active worm into a target of its own between these two slots.
static void bracket_active_worm(void *opaque, SceneFunction *self) { (void)opaque, (void)self; }

static SceneFunction *wrap(void (*callback)(void *, SceneFunction *)) {
  SceneFunction *function = engine_create_object(SCENE_FUNCTION_CLASS);
  function->callback = callback;
  return function;
}

void draw_list_reset_slots(void) {
  for (int id = 0; id < BUCKETS; id++) {
    set_before(render_manager, id, id == ACTIVE_WORM_FIRST ? wrap(bracket_active_worm) : NULL);
    set_after(render_manager, id, id == ACTIVE_WORM_LAST ? wrap(bracket_active_worm) : NULL);
  }
  set_after(render_manager, COMPOSITE, wrap(composite));
}

static bool is_foreign(const SceneFunction *function) {
  return function && function->callback != composite && function->callback != bracket_active_worm;
}

int draw_list_foreign_slots(void) {
  int count = 0;
  for (int id = 0; id < BUCKETS; id++) count += is_foreign(before[id]) + is_foreign(after[id]);
  return count;
}

// --- Passes

static void run_slot(SceneFunction *function) {
  if (!function) return;
  gl_watch_begin();
  engine_call_scene_function(&sorter, function);
  gl_watch_end();
}

static void run_pass(Pass pass) {
  render_manager->pass = pass;
  for (int id = 0; id < BUCKETS; id++) {
    run_slot(before[id]);
    bool drawn = id >= first_drawn_bucket && buckets[id].draw && (pass == PASS_MAIN || buckets[id].casts_shadow);
    if (drawn && !drawing_skipped() && !slots_only) buckets[id].draw();
    run_slot(after[id]);
  }
  render_manager->pass = PASS_NONE;
}

SITE_BODY u32 __stdcall render_body(RenderManager *self, u32 elapsed_ms) {
  (void)self, (void)elapsed_ms;
  camera_adopt(engine_camera_inverse_view(&main_camera));
  if (world_is_drawn()) shadow_map_begin();
  run_pass(PASS_SHADOW);
  if (world_is_drawn()) shadow_map_end();
  engine_begin_scene(post_process);
  run_pass(PASS_MAIN);
  return S_OK;
}

void draw_list_render(void) {
  if (frames_to_draw != 0) engine_render(render_manager, 0);
  if (frames_to_draw > 0) frames_to_draw--;
}

void draw_list_run_slots(void) {
  slots_only = true;
  run_pass(PASS_MAIN);
  slots_only = false;
}

void draw_list_fill(int bucket, void (*draw)(void), bool casts_shadow) {
  buckets[bucket] = (Bucket){.draw = draw, .casts_shadow = casts_shadow};
}

void draw_list_start(void) {
  static void *const methods[] = {[8] = engine_render, [0x90 / 4] = set_before, set_after};
  static XCamera *camera = &main_camera;
  static RenderManager manager = {.methods = methods, .sorter = &sorter, .camera = &camera};
  render_manager = &manager;
  draw_list_reset_slots();
}
