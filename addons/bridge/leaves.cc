#include "leaves.h"
#include "../../host/shared/teb.h"

extern "C" const char leave_stubs[];

namespace {

PendingLeave pending[MAX_LEAVES];
uint32_t count;
uint32_t held;  // slots below this belong to handlers that are still running

// Each slot has a stub of its own, so a return names its slot whatever was skipped in between.
uint32_t stub_of(uint32_t slot) { return reinterpret_cast<uint32_t>(leave_stubs) + slot * LEAVE_STUB_BYTES; }

bool was_skipped(uint32_t slot, uint32_t esp) {
  uint32_t place = reinterpret_cast<uint32_t>(pending[slot].return_slot);
  bool popped = place < esp && place >= teb_read(TEB_STACK_LIMIT);
  return popped || *pending[slot].return_slot != stub_of(slot);
}

}  // namespace

uint32_t leaves_next_slot(uint32_t esp) {
  while (count > held && was_skipped(count - 1, esp)) count--;
  return count;
}

const PendingLeave &leaves_at(uint32_t slot) { return pending[slot]; }

LeaveSlot::LeaveSlot(uint32_t slot) : slot(slot), outer_held(held) {
  held = count = slot < MAX_LEAVES ? slot + 1 : slot;
}

LeaveSlot::~LeaveSlot() {
  held = outer_held;
  count = armed ? slot + 1 : slot;
}

void LeaveSlot::arm(uint32_t esp, uint32_t site) {
  auto *return_slot = reinterpret_cast<uint32_t *>(esp);
  pending[slot] = {return_slot, *return_slot, site};
  *return_slot = stub_of(slot);
  armed = true;
}
