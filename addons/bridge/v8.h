// The few V8 calls that Node-API lacks. node.dll exports them with MSVC's names and layouts, which MinGW cannot
// link against, so they are looked up by name. They hold for the pinned Node only.
#pragma once
#include <node_api.h>
#include <windows.h>

namespace v8 {

using NearHeapLimit = size_t (*)(void *data, size_t current, size_t initial);

// Returns false if an export is missing.
bool bind(HMODULE node);

void terminate_execution();  // from any thread
void cancel_termination();
void set_stack_limit(uintptr_t lowest);
void on_near_heap_limit(NearHeapLimit callback);
void after_each_collection(void (*callback)());
// Calls back once, when running JavaScript next checks for a termination.
void request_interrupt(void (*callback)());
size_t used_heap_bytes();
void collect_all_garbage();
void ***buffer_allocator();  // the object, whose first word is its vtable
// Unlike Node-API's external buffers, V8 does not count this one as memory to collect.
napi_value unowned_buffer(void *data, size_t length);

}  // namespace v8
