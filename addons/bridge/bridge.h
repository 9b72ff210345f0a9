// bridge.node: the part of hooks, calls and the mod guard that cannot be JavaScript.
// packages/native/src/bridge.ts declares the same functions and layouts.
#pragma once
#include <napi.h>
#include <cstdint>
#include "../../host/shared/host_api.h"
#include "../../host/shared/teb.h"

extern Host *host;

void export_calls(Napi::Env env, Napi::Object exports);
void export_dispatch(Napi::Env env, Napi::Object exports);
void export_floats(Napi::Env env, Napi::Object exports);
void export_guard(Napi::Env env, Napi::Object exports);
void export_memory(Napi::Env env, Napi::Object exports);

// Shows a static struct to JavaScript, with no copy.
template <typename Block>
Napi::ArrayBuffer share(Napi::Env env, Block &block) {
  return Napi::ArrayBuffer::New(env, &block, sizeof block);
}

inline uint32_t unsigned_argument(const Napi::CallbackInfo &info, size_t index) {
  return info[index].As<Napi::Number>().Uint32Value();
}
