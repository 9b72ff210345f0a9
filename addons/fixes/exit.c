#include "fixes.h"

// A service that is closing reaches into one that has closed. It gets a blank in that one's place.
static bool replace_null(Registers *registers, uint8_t *blank, Event event) {
  if (registers->eax) return false;
  registers->eax = (uintptr_t)blank;
  links.report(event, 0, 0);
  return false;
}

HANDLER(fix_net_service_exit) {
  static uint8_t input_service[0x100];
  return replace_null(registers, input_service, NET_EXIT);
}

HANDLER(fix_ai_service_exit) {
  static uint8_t configuration[0x100];
  return replace_null(registers, configuration, AI_EXIT);
}
