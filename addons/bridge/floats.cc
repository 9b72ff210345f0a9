// Functions return floats in ST0. These edit the x87 stack that the current hook will put back.
#include <cstring>
#include "bridge.h"
#include "dispatch.h"

namespace {

constexpr int TOP_SHIFT = 11, TOP_MASK = 7, REGISTER_BYTES = 10;

Napi::Value top_float(const Napi::CallbackInfo &info) {
  long double value = 0;
  if (FpuState *fpu = hooked_fpu()) memcpy(&value, fpu->stack[0], REGISTER_BYTES);
  return Napi::Number::New(info.Env(), static_cast<double>(value));
}

void set_top_float(const Napi::CallbackInfo &info) {
  long double value = info[0].As<Napi::Number>().DoubleValue();
  if (FpuState *fpu = hooked_fpu()) memcpy(fpu->stack[0], &value, REGISTER_BYTES);
}

void push_float(const Napi::CallbackInfo &info) {
  FpuState *fpu = hooked_fpu();
  if (!fpu) return;
  int top = ((fpu->status >> TOP_SHIFT) - 1) & TOP_MASK;
  fpu->status = (fpu->status & ~(TOP_MASK << TOP_SHIFT)) | top << TOP_SHIFT;
  fpu->occupied |= 1 << top;
  memmove(fpu->stack[1], fpu->stack[0], sizeof fpu->stack - sizeof fpu->stack[0]);
  set_top_float(info);
}

}  // namespace

void export_floats(Napi::Env env, Napi::Object exports) {
  exports["topFloat"] = Napi::Function::New<top_float>(env);
  exports["setTopFloat"] = Napi::Function::New<set_top_float>(env);
  exports["pushFloat"] = Napi::Function::New<push_float>(env);
}
