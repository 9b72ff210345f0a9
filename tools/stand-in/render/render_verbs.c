#include "control/control.h"
#include "render/programs.h"
#include "render/render.h"

static const char *json_bool(bool value) { return value ? "true" : "false"; }

VERB("render.state", give_render_state) {
  const PostProcess *targets = post_process;
  answer("{\"viewport\":[%d,%d],\"scene\":[%d,%d],\"factors\":[%d,%d],\"multisampled\":%s,\"fxaa\":%s,"
         "\"shadowMap\":%d,\"foreignSlots\":%d,\"failedPrograms\":%s}",
         targets->viewport[2], targets->viewport[3], targets->scene_width, targets->scene_height,
         configuration->ssaa_across, configuration->ssaa_down, json_bool(targets->multisampled),
         json_bool(configuration->fxaa), shadow_map.size, draw_list_foreign_slots(), programs_failed());
}

VERB("render.next-aa", step_anti_aliasing) {
  if (request->first) post_process->rebuild_requested = true;
  if (!post_process->rebuild_requested) give_render_state(request);
}

// The real game's screenshot path: a main pass in a context that shares no names with the first.
VERB("render.second-context", use_second_context) {
  HDC device = wglGetCurrentDC();
  HGLRC first = wglGetCurrentContext(), second = wglCreateContext(device);
  wglMakeCurrent(device, second);
  int errors = 0;
  for (int pass = max(atoi(request->text), 1); pass > 0; pass--) {
    draw_list_run_slots();
    while (glGetError()) errors++;
  }
  wglMakeCurrent(device, first);
  wglDeleteContext(second);
  answer("{\"errors\":%d}", errors);
}

VERB("render.mistake", make_gl_mistake) {
  for (int times = max(atoi(request->text), 1); times > 0; times--) glDepthFunc(GL_TEXTURE_2D);
  answer("%u", glGetError());
}
