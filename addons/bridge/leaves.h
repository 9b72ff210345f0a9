// Calls whose return we have redirected. Only the game's thread uses this.
#pragma once
#include <cstdint>
#include "thunks.h"

struct PendingLeave {
  uint32_t *return_slot;
  uint32_t return_address;
  uint32_t site;
};

// Drops leaves that a longjmp or an exception skipped, and gives the next free slot; MAX_LEAVES when there is none.
uint32_t leaves_next_slot(uint32_t esp);
const PendingLeave &leaves_at(uint32_t slot);

// Keeps a slot from the hooks that a handler reaches while it runs. Unless armed, the slot is free afterwards.
class LeaveSlot {
 public:
  explicit LeaveSlot(uint32_t slot);
  ~LeaveSlot();
  void arm(uint32_t esp, uint32_t site);

 private:
  uint32_t slot, outer_held;
  bool armed = false;
};
