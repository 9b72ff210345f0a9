import { type Site, table, variable } from "../image/site.ts";

export const objectSites: readonly Site[] = [
  variable("application", 0x96d1cc),
  variable("game_application", 0x9795a4),
  variable("task_manager", 0x96d030),
  variable("configuration", 0x95a100),
  variable("app_data", 0x95a0e8),
  variable("post_process", 0x961d7c),
  variable("input_translation", 0x95b2a4),
  variable("game_flow", 0x95a298),
  variable("logic_random_state", 0x96d034),
  table("XScriptService_vtable", 0x885574, [0, 0, 0, 0, 0, 0, 0, "engine_script_message"]),
];
