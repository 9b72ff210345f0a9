#include "guard.h"
#include <algorithm>
#include <atomic>
#include <utility>
#include "bridge.h"
#include "buffer_cap.h"
#include "v8.h"

namespace {

constexpr DWORD WATCH_INTERVAL_MS = 20;
constexpr size_t MEGABYTE = 1 << 20;

// JavaScript raises `shields` and then reads `stop`; we set `stop` and then read `shields`. One side always sees the
// other, so a termination never lands in shielded code, and shielding needs no lock.
struct {
  std::atomic<int32_t> shields;
  std::atomic<int32_t> stop;
} shared;

SRWLOCK lock = SRWLOCK_INIT;
int depth;          // written under the lock, on the game's thread
uint32_t serial;    // of the outermost call
uint32_t limit_ms;  // of the outermost call
std::atomic<bool> terminated;

struct Locked {
  Locked() { AcquireSRWLockExclusive(&lock); }
  ~Locked() { ReleaseSRWLockExclusive(&lock); }
};

void order_stop(Stop reason) {
  if (!depth) return;
  if (!shared.stop) shared.stop = reason;
  if (shared.shields) return;
  terminated = true;
  v8::terminate_execution();
}

// Node-API swallows a termination, so one that has further to unwind is raised anew.
void resume_termination() {
  v8::cancel_termination();
  v8::terminate_execution();
}

uint64_t cpu_milliseconds(HANDLE thread) {
  FILETIME created, exited;
  uint64_t kernel = 0, user = 0;
  GetThreadTimes(thread, &created, &exited, reinterpret_cast<FILETIME *>(&kernel), reinterpret_cast<FILETIME *>(&user));
  return (kernel + user) / 10000;
}

// Polls, so that entering a mod costs no system call. It counts CPU time: a machine that stalls is no mod's fault.
DWORD WINAPI watch(void *) {
  HANDLE game = OpenThread(THREAD_QUERY_INFORMATION, FALSE, host->game_thread);
  uint32_t watched = 0;
  uint64_t since = 0;
  while (!host->dead) {
    Sleep(WATCH_INTERVAL_MS);
    uint32_t running;
    {
      Locked locked;
      running = depth ? serial : 0;
    }
    if (!running) continue;
    uint64_t now = cpu_milliseconds(game);
    if (running != watched) watched = running, since = now;
    Locked locked;
    if (serial == watched && now - since >= limit_ms) order_stop(STOPPED_FOR_TIME);
  }
  return 0;
}

// The mod is stopped, but V8 needs room to finish the allocation it is in; refusing would be fatal.
size_t on_near_heap_limit(void *, size_t current, size_t initial) {
  guard_request_stop(STOPPED_FOR_MEMORY);
  size_t room = (depth ? 256 : 32) * MEGABYTE;
  return current < initial + 512 * MEGABYTE ? current + room : current;
}

// The heap's limit comes too late for one growing array: V8 lets a large new object pass it, and the next, larger
// one finds no block of addresses, which is fatal.
struct {
  size_t limit;     // 0 for none
  uint32_t serial;  // of the call that `from` belongs to
  size_t from;      // the least that the heap has held, from the last collection before that call on
  size_t latest;    // the heap after the last collection
  bool suspected;
} growth;

bool has_outgrown() { return depth && growth.serial == serial && v8::used_heap_bytes() > growth.from + growth.limit; }

void judge_growth() {
  if (has_outgrown()) v8::collect_all_garbage();
  if (has_outgrown()) guard_request_stop(STOPPED_FOR_MEMORY);
  growth.suspected = false;
}

void watch_growth() {
  size_t before = std::exchange(growth.latest, v8::used_heap_bytes());
  if (!depth || !growth.limit) return;
  if (growth.serial != serial) growth.serial = serial, growth.from = before ? before : growth.latest;
  // Garbage from before the call must not become room for it.
  growth.from = std::min(growth.from, growth.latest);
  if (growth.suspected) return;
  growth.suspected = has_outgrown();
  if (growth.suspected) v8::request_interrupt(judge_growth);
}

void begin(uint32_t milliseconds) {
  static HANDLE watchdog;
  if (!watchdog) watchdog = CreateThread(nullptr, 64 << 10, watch, nullptr, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
  Locked locked;
  if (depth++) return;
  serial = serial + 1 ? serial + 1 : 1;
  limit_ms = milliseconds;
}

Stop end(int32_t outer_shields) {
  Locked locked;
  auto stop = static_cast<Stop>(shared.stop.load());
  shared.shields = outer_shields;
  if (--depth) {
    if (terminated) resume_termination();
    return NOT_STOPPED;
  }
  if (terminated.exchange(false)) v8::cancel_termination();
  shared.stop = NOT_STOPPED;
  return stop;
}

// protect(milliseconds, body) returns a Stop, and throws what `body` throws.
Napi::Value protect(const Napi::CallbackInfo &info) {
  Napi::Env env = info.Env();
  napi_value body = info[1], thrown = nullptr;
  int32_t outer_shields = shared.shields.exchange(0);
  begin(unsigned_argument(info, 0));
  napi_call_function(env, env.Undefined(), body, 0, nullptr, nullptr);
  // Not by the status: a termination that lands in Node's handler of rejections is left pending by a call that succeeds.
  if (env.IsExceptionPending()) napi_get_and_clear_last_exception(env, &thrown);
  Stop stop = end(outer_shields);
  if (thrown && !stop && !terminated) {
    napi_throw(env, thrown);
    return {};
  }
  return Napi::Number::New(env, stop);
}

void stop_now(const Napi::CallbackInfo &) { guard_request_stop(STOPPED_FOR_TIME); }
void limit_growth(const Napi::CallbackInfo &info) { growth.limit = unsigned_argument(info, 0); }
void collect_garbage(const Napi::CallbackInfo &) { v8::collect_all_garbage(); }
Napi::Value heap_bytes(const Napi::CallbackInfo &info) { return Napi::Number::New(info.Env(), v8::used_heap_bytes()); }
Napi::Value buffer_bytes(const Napi::CallbackInfo &info) { return Napi::Number::New(info.Env(), buffer_cap_used()); }

}  // namespace

bool guard_is_running() { return depth > 0; }
bool guard_is_stopping() { return terminated.load(std::memory_order_relaxed); }

void guard_request_stop(Stop reason) {
  Locked locked;
  order_stop(reason);
}

GuardPause::GuardPause() {
  if (!depth) return;
  Locked locked;
  too_late = terminated;
  outer_shields = shared.shields++;
}

GuardPause::~GuardPause() {
  if (outer_shields < 0) return;
  Locked locked;
  shared.shields = outer_shields;
  if (terminated) resume_termination();
}

void export_guard(Napi::Env env, Napi::Object exports) {
  v8::on_near_heap_limit(on_near_heap_limit);
  v8::after_each_collection(watch_growth);
  buffer_cap_install();
  exports["guard"] = share(env, shared);
  exports["protect"] = Napi::Function::New<protect>(env);
  exports["stopNow"] = Napi::Function::New<stop_now>(env);
  exports["limitGrowth"] = Napi::Function::New<limit_growth>(env);
  exports["collectGarbage"] = Napi::Function::New<collect_garbage>(env);
  exports["heapBytes"] = Napi::Function::New<heap_bytes>(env);
  exports["bufferBytes"] = Napi::Function::New<buffer_bytes>(env);
}
