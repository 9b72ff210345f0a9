#include "services/ai.h"
#include "app/switches.h"
#include "services/log.h"

// Reads the configuration without asking whether it still exists.
bool engine_ai_logs_verbosely(void);

static int node_count;
static bool keeps_root;

// What leaves the real game's graph filled at exit is not known. Here it is a root node that outlives each reset.
SWITCH(AIGRAPH) {
  keeps_root = true;
  node_count = 1;
}

void ai_add_scene_node(void) { node_count++; }

void ai_reset_scene_graph(void) {
  if (node_count == 0) return;
  if (engine_ai_logs_verbosely()) log_line("AI scene graph reset, %d nodes", node_count);
  node_count = keeps_root;
}
