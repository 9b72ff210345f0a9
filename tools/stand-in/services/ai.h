// The AI service's scene graph, whose reset is where the real game can crash at exit.
#pragma once

void ai_add_scene_node(void);
void ai_reset_scene_graph(void);
