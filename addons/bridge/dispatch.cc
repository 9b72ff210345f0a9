#include "dispatch.h"
#include <x86intrin.h>
#include "bridge.h"
#include "completions.h"
#include "guard.h"
#include "leaves.h"
#include "queue.h"
#include "v8.h"

extern "C" {
void hook_entry();
int uv_idle_init(uv_loop_s *loop, void *handle);
int uv_idle_start(void *handle, void (*callback)(void *));
}

namespace {

constexpr UINT IDLE_TURN_MS = 50;
constexpr uintptr_t STACK_MARGIN = 192 << 10;
constexpr int MAX_QUEUED_PER_TURN = 1024;

Invocation invocation;

struct {
  uint32_t measuring;  // set by a benchmark
  volatile long missed;
  uint64_t ticks;  // processor ticks that the game has waited for us while `measuring`
} counters;

napi_env env;
napi_ref on_hook_reference, on_turn_reference;
napi_async_context turn_context;
FpuState *current_fpu;
void (*current_errand)();
uintptr_t stack_limit;
bool hook_waiting;  // what the game's fiber wants of Node's: a hook served, or else for it to go on
bool parked;        // Node waits in the event loop, with no JavaScript on its stack
bool turned;

// --- Node's fiber

void call_dispatcher() {
  GuardPause pause;
  if (pause.too_late) return;
  napi_handle_scope scope;
  napi_value dispatcher, ignored;
  napi_open_handle_scope(env, &scope);
  napi_get_reference_value(env, on_hook_reference, &dispatcher);
  if (napi_call_function(env, dispatcher, dispatcher, 0, nullptr, nullptr) != napi_ok)
    napi_get_and_clear_last_exception(env, &ignored);
  napi_close_handle_scope(env, scope);
}

// A hook reached inside a koffi call is on koffi's stack, where V8's limit means nothing.
void call_dispatcher_in_place() {
  uintptr_t outer = stack_limit;
  v8::set_stack_limit(stack_limit = teb_read(TEB_STACK_BOTTOM) + STACK_MARGIN);
  call_dispatcher();
  v8::set_stack_limit(stack_limit = outer);
}

void replay_queued_calls() {
  static QueuedCall call;
  Invocation outer = invocation;
  for (int count = 0; count < MAX_QUEUED_PER_TURN && queue_take(call); count++) {
    invocation = {call.registers, 0, call.site, Phase::queued, MAX_LEAVES, 0, call.thread};
    call_dispatcher();
  }
  invocation = outer;
}

// As a callback of the event loop, so that the promises and ticks that hooks left behind run now.
void start_turn() {
  turned = true;
  replay_queued_calls();
  napi_handle_scope scope;
  napi_value listener, ignored;
  napi_open_handle_scope(env, &scope);
  napi_get_reference_value(env, on_turn_reference, &listener);
  if (napi_make_callback(env, turn_context, listener, listener, 0, nullptr, nullptr) != napi_ok)
    napi_get_and_clear_last_exception(env, &ignored);
  napi_close_handle_scope(env, scope);
}

// An idle handle: each time round the event loop, Node waits here for the game.
void park(void *) {
  for (;;) {
    parked = true;
    host->yield_to_game(nullptr);
    parked = false;
    if (!hook_waiting) break;
    call_dispatcher();
    if (invocation.wishes & WANTS_TURN) break;
  }
  start_turn();
  completions_expect_poll();
}

// --- The game's fiber

void run_errand() {
  current_errand();
  hook_waiting = false;
}

void enter_javascript(bool for_hook) {
  uint64_t started = counters.measuring && parked ? __rdtsc() : 0;
  DWORD last_error = teb_read(TEB_LAST_ERROR);
  FpuState fpu, *outer_fpu = current_fpu;
  fpu_hand_to_node(current_fpu = &fpu);
  if (host->on_node_fiber) {
    call_dispatcher_in_place();
  } else {
    const FpuState *outer_game_fpu = host->game_fpu;
    host->game_fpu = &fpu;
    hook_waiting = for_hook;
    host->enter_node();
    host->game_fpu = outer_game_fpu;
  }
  fpu_hand_back(&fpu);
  current_fpu = outer_fpu;
  teb_write(TEB_LAST_ERROR, last_error);
  if (started) counters.ticks += __rdtsc() - started;
}

// Returns the address to go on at.
uint32_t serve(Registers &registers, uint32_t site, Phase phase, uint32_t leave_slot, uint32_t resume) {
  LeaveSlot slot(leave_slot);
  Invocation outer;
  bool nested = !parked;
  if (nested) outer = invocation;
  invocation = {registers, resume, site, phase, leave_slot, 0, 0};
  enter_javascript(true);
  // A handler that died or was stopped halfway has no say.
  if (!host->dead && !guard_is_stopping()) {
    registers = invocation.registers;
    resume = invocation.resume;
    if (invocation.wishes & WANTS_LEAVE) slot.arm(registers.esp, site);
  }
  if (nested) invocation = outer;
  return resume;
}

void note_other_thread(Site &site, const Registers &registers) {
  DWORD last_error = teb_read(TEB_LAST_ERROR);
  FpuState fpu;
  fpu_hand_to_node(&fpu);
  if (!site.observed || !queue_add(site, registers)) {
    InterlockedIncrement(&site.missed);
    InterlockedIncrement(&counters.missed);
  }
  fpu_hand_back(&fpu);
  teb_write(TEB_LAST_ERROR, last_error);
}

// Frames stop while the game is minimised, but its message loop does not.
__attribute__((force_align_arg_pointer)) void CALLBACK turn_if_idle(HWND, UINT, UINT_PTR timer, DWORD) {
  if (host->dead) KillTimer(nullptr, timer);
  else if (parked && !turned) enter_javascript(false);
  turned = false;
}

// start(onHook, onTurn)
void start(const Napi::CallbackInfo &info) {
  static void *idle_handle[64];  // a uv_idle_t, with room to spare
  uv_loop_s *loop;
  env = info.Env();
  napi_create_reference(env, info[0], 1, &on_hook_reference);
  napi_create_reference(env, info[1], 1, &on_turn_reference);
  napi_async_init(env, nullptr, Napi::String::New(env, "melange"), &turn_context);
  napi_get_uv_event_loop(env, &loop);
  completions_install();
  uv_idle_init(loop, idle_handle);
  uv_idle_start(idle_handle, park);
  SetTimer(nullptr, 0, IDLE_TURN_MS, turn_if_idle);
  constexpr uintptr_t NATIVE_SHARE = 1 << 20;  // of the fiber's 2 MB
  v8::set_stack_limit(stack_limit = teb_read(TEB_STACK_BOTTOM) + NATIVE_SHARE);
}

Napi::Value processor_ticks(const Napi::CallbackInfo &info) {
  return Napi::Number::New(info.Env(), static_cast<double>(__rdtsc()));
}

}  // namespace

// Everything from here to fpu_hand_to_node must leave the x87 and SSE registers alone.
extern "C" uint32_t on_hook(Registers *registers, uint32_t token) {
  if (token < MAX_LEAVES) {
    PendingLeave leave = leaves_at(token);
    return host->dead ? leave.return_address : serve(*registers, leave.site, Phase::leave, token, leave.return_address);
  }
  Site &site = *reinterpret_cast<Site *>(token);
  if (host->dead) return site.original;
  if (teb_read(TEB_THREAD_ID) != host->game_thread) {
    note_other_thread(site, *registers);
    return site.original;
  }
  return serve(*registers, site.id, Phase::enter, leaves_next_slot(registers->esp), site.original);
}

void run_on_game_fiber(void (*errand)()) {
  current_errand = errand;
  for (host->yield_to_game(run_errand); hook_waiting; host->yield_to_game(nullptr)) call_dispatcher();
}

FpuState *hooked_fpu() { return current_fpu; }

void export_dispatch(Napi::Env env, Napi::Object exports) {
  exports["invocation"] = share(env, invocation);
  exports["counters"] = share(env, counters);
  exports["hookEntry"] = Napi::Number::New(env, reinterpret_cast<uint32_t>(hook_entry));
  exports["maxLeaves"] = Napi::Number::New(env, MAX_LEAVES);
  exports["start"] = Napi::Function::New<start>(env);
  exports["processorTicks"] = Napi::Function::New<processor_ticks>(env);
}
