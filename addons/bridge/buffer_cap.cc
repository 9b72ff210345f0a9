#include "buffer_cap.h"
#include <atomic>
#include <cstring>
#include "bridge.h"
#include "guard.h"
#include "v8.h"

namespace {

constexpr int64_t CAP_BYTES = 64 << 20, RESERVE_BYTES = 32 << 20;
constexpr int32_t OVERHEAD_BYTES = 128;  // of each buffer, so that a flood of tiny ones counts
constexpr int V8_ATTEMPTS = 4;

enum Slot { DESTROY, ALLOCATE_ZEROED, ALLOCATE, FREE, REALLOCATE, GET_IMPLEMENTATION, SLOT_COUNT };

void **real_vtable, *capped_vtable[SLOT_COUNT];
std::atomic<int32_t> used;  // buffers are freed on other threads too

bool admits(size_t size) {
  static int refusals;
  if (teb_read(TEB_THREAD_ID) != host->game_thread || !guard_is_running()) return true;
  int64_t wanted = static_cast<int64_t>(used) + size;
  // V8 collects garbage after each refusal, so only its last attempt shows real hoarding.
  if (wanted > CAP_BYTES && !guard_is_stopping() && ++refusals < V8_ATTEMPTS) return false;
  refusals = 0;
  if (wanted > CAP_BYTES) guard_request_stop(STOPPED_FOR_MEMORY);
  // In places a final refusal is fatal to V8, so the stopped mod's last request is served from a reserve.
  return wanted <= CAP_BYTES + RESERVE_BYTES;
}

template <Slot slot>
void *__thiscall allocate(void *self, size_t size) {
  if (!admits(size)) return nullptr;
  void *data = reinterpret_cast<decltype(&allocate<slot>)>(real_vtable[slot])(self, size);
  if (data) used += size + OVERHEAD_BYTES;
  return data;
}

void __thiscall release(void *self, void *data, size_t size) {
  used -= size + OVERHEAD_BYTES;
  reinterpret_cast<decltype(&release)>(real_vtable[FREE])(self, data, size);
}

}  // namespace

void buffer_cap_install() {
  void ***allocator = v8::buffer_allocator();
  real_vtable = *allocator;
  memcpy(capped_vtable, real_vtable, sizeof capped_vtable);
  capped_vtable[ALLOCATE_ZEROED] = reinterpret_cast<void *>(allocate<ALLOCATE_ZEROED>);
  capped_vtable[ALLOCATE] = reinterpret_cast<void *>(allocate<ALLOCATE>);
  capped_vtable[FREE] = reinterpret_cast<void *>(release);
  *allocator = capped_vtable;
}

int32_t buffer_cap_used() { return used; }
