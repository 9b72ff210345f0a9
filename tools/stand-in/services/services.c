#include "services/services.h"
#include "app/stages.h"
#include "app/switches.h"
#include "app/window.h"
#include "bus/bus.h"
#include "services/ai.h"
#include "services/file_check.h"
#include "services/log.h"

#define NEW(object) ((object) = calloc(1, sizeof *(object)))
#define DELETE_OBJECT(object) (free(object), (object) = NULL)

static u8 log_flags;

SWITCH(LOG) { log_flags = LOG_VERBOSE; }

void services_start(void) {
  NEW(configuration)->log_flags = log_flags;
  NEW(application)->time_scale = 1;
  NEW(game_application)->render_width = SCREEN_WIDTH;
  game_application->render_height = SCREEN_HEIGHT;
  NEW(task_manager)->table = &task_table;
  NEW(game_flow)->script_service = NO_TASK;
  NEW(app_data);
  NEW(input_translation);
  bus_start();
  check_files();
  online_log(NULL, "Initialise", ONLINE_INFO, "%s layer ready, %d players at most", "Online", 4);
}

void services_stop(void) {
  log_line("Shutting down");
  DELETE_OBJECT(input_translation);
  DELETE_OBJECT(configuration);
  stage_run(STAGE_EXIT);
  ai_reset_scene_graph();
}

void application_pause(void) { task_manager->paused = ++application->pause_count > 0; }

void application_unpause(void) {
  if (application->pause_count > 0) task_manager->paused = --application->pause_count > 0;
}
