#include "v8.h"

namespace v8 {
namespace {

using Method = void(__thiscall *)(void *);

void *isolate;
Method terminate, cancel, low_memory;
void *(*current_isolate)();
void(__thiscall *set_limit)(void *, uintptr_t);
void(__thiscall *add_heap_callback)(void *, NearHeapLimit, void *);
// Both callbacks are cdecl, so they may ignore their arguments.
void(__thiscall *add_epilogue)(void *, void (*)(), int kinds);
void(__thiscall *interrupt)(void *, void (*)(), void *);
void(__thiscall *restore_heap_limit)(void *, double);
void(__thiscall *heap_statistics)(void *, size_t *);
void ***(__thiscall *allocator)(void *);
void(__thiscall *set_stack_formatter)(void *, void *callback);
void *empty_deleter;
// MSVC returns both of these through a hidden first argument, and passes a shared_ptr as two words.
void (*new_backing_store)(void **result, void *data, size_t length, void *deleter, void *deleter_data);
void (*new_buffer)(napi_value *result, void *isolate, void *store, void *reference_count);

template <typename Pointer>
bool find(HMODULE node, Pointer &pointer, const char *name) {
  pointer = reinterpret_cast<Pointer>(reinterpret_cast<void *>(GetProcAddress(node, name)));
  return pointer != nullptr;
}

}  // namespace

bool bind(HMODULE node) {
  bool complete =
      find(node, current_isolate, "?GetCurrent@Isolate@v8@@SAPAV12@XZ") &&
      find(node, terminate, "?TerminateExecution@Isolate@v8@@QAEXXZ") &&
      find(node, cancel, "?CancelTerminateExecution@Isolate@v8@@QAEXXZ") &&
      find(node, low_memory, "?LowMemoryNotification@Isolate@v8@@QAEXXZ") &&
      find(node, set_limit, "?SetStackLimit@Isolate@v8@@QAEXI@Z") &&
      find(node, add_heap_callback, "?AddNearHeapLimitCallback@Isolate@v8@@QAEXP6AIPAXII@Z0@Z") &&
      find(node, add_epilogue,
           "?AddGCEpilogueCallback@Isolate@v8@@QAEXP6AXPAV12@W4GCType@2@W4GCCallbackFlags@2@@Z1@Z") &&
      find(node, interrupt, "?RequestInterrupt@Isolate@v8@@QAEXP6AXPAV12@PAX@Z1@Z") &&
      find(node, restore_heap_limit, "?AutomaticallyRestoreInitialHeapLimit@Isolate@v8@@QAEXN@Z") &&
      find(node, heap_statistics, "?GetHeapStatistics@Isolate@v8@@QAEXPAVHeapStatistics@2@@Z") &&
      find(node, allocator, "?GetArrayBufferAllocator@Isolate@v8@@QAEPAVAllocator@ArrayBuffer@2@XZ") &&
      find(node, set_stack_formatter,
           "?SetPrepareStackTraceCallback@Isolate@v8@@QAEXP6A?AV?$MaybeLocal@VValue@v8@@@2@V?$Local@VContext@v8@@@2@"
           "V?$Local@VValue@v8@@@2@V?$Local@VArray@v8@@@2@@Z@Z") &&
      find(node, empty_deleter, "?EmptyDeleter@BackingStore@v8@@SAXPAXI0@Z") &&
      find(node, new_backing_store,
           "?NewBackingStore@ArrayBuffer@v8@@SA?AV?$unique_ptr@VBackingStore@v8@@U?$default_delete@VBackingStore@v8@@@"
           "std@@@std@@PAXIP6AX0I0@Z0@Z") &&
      find(node, new_buffer,
           "?New@ArrayBuffer@v8@@SA?AV?$Local@VArrayBuffer@v8@@@2@PAVIsolate@2@V?$shared_ptr@VBackingStore@v8@@@std@@@Z");
  if (!complete) return false;
  isolate = current_isolate();
  // Node formats every realm's stacks in JavaScript of its own. If the stack overflowed in there, a mod reading
  // `error.stack` would be thrown an error of the host's realm. Without it V8 asks the error's own realm.
  set_stack_formatter(isolate, nullptr);
  return true;
}

void terminate_execution() { terminate(isolate); }
void cancel_termination() { cancel(isolate); }
void set_stack_limit(uintptr_t lowest) { set_limit(isolate, lowest); }
void collect_all_garbage() { low_memory(isolate); }
void ***buffer_allocator() { return allocator(isolate); }

void on_near_heap_limit(NearHeapLimit callback) {
  add_heap_callback(isolate, callback, nullptr);
  restore_heap_limit(isolate, 0.5);
}

void after_each_collection(void (*callback)()) {
  constexpr int SCAVENGE = 1, MARK_SWEEP_COMPACT = 4;
  add_epilogue(isolate, callback, SCAVENGE | MARK_SWEEP_COMPACT);
}

void request_interrupt(void (*callback)()) { interrupt(isolate, callback, nullptr); }

size_t used_heap_bytes() {
  constexpr int USED_HEAP_SIZE = 4;
  size_t statistics[32];  // v8::HeapStatistics, with room to spare
  heap_statistics(isolate, statistics);
  return statistics[USED_HEAP_SIZE];
}

napi_value unowned_buffer(void *data, size_t length) {
  void *store;
  napi_value buffer;
  new_backing_store(&store, data, length, empty_deleter, nullptr);
  new_buffer(&buffer, isolate, store, nullptr);  // no reference count: the store lives as long as the process
  return buffer;
}

}  // namespace v8
