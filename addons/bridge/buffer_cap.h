// ArrayBuffers live outside V8's heap and its limit, so the isolate's allocator gets a cap while mod code runs.
#pragma once
#include <cstdint>

void buffer_cap_install();
int32_t buffer_cap_used();
