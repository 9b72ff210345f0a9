// Calls into native code run on the game's fiber: on its stack, with its handlers' chain and its control words.
#include "bridge.h"
#include "dispatch.h"
#include "faults.h"

namespace {

struct CallRecord {
  uint32_t target, word_count, result;  // and then the stack words
};

struct CallRegisters {
  uint32_t ecx, edx, popped;
};

// JavaScript fills in the request, and reads the outcome of the last call.
struct Calls {
  double float_result;
  CallRecord *records;
  uint32_t count;
  uint32_t returns_float;
  CallRegisters registers;
  Fault fault;
  uint32_t completed;
} shared;

extern "C" void call_native(CallRecord *record, CallRegisters *registers);  // thunks.S

void run_records(void *argument) {
  auto &calls = *static_cast<Calls *>(argument);
  for (CallRecord *record = calls.records; calls.completed < calls.count; calls.completed++) {
    call_native(record, &calls.registers);
    record = reinterpret_cast<CallRecord *>(reinterpret_cast<uint32_t *>(record + 1) + record->word_count);
  }
  if (calls.returns_float) __asm__ volatile("fstpl %0" : "=m"(calls.float_result));
}

void run_on_game_stack() {
  Calls calls = shared;  // a hook inside may make calls of its own
  calls.completed = 0;
  fpu_use(host->game_fpu->control, host->game_fpu->mxcsr);
  calls.fault = catch_faults(run_records, &calls);
  fpu_use(NODE_X87_CONTROL, NODE_MXCSR);
  shared = calls;
}

napi_value call(napi_env, napi_callback_info) {
  run_on_game_fiber(run_on_game_stack);
  return nullptr;
}

}  // namespace

void export_calls(Napi::Env env, Napi::Object exports) {
  napi_value function;
  napi_create_function(env, "call", NAPI_AUTO_LENGTH, call, nullptr, &function);
  exports["calls"] = share(env, shared);
  exports["call"] = Napi::Value(env, function);
}
