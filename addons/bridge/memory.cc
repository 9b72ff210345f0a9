#include <cstring>
#include "bridge.h"
#include "faults.h"
#include "format.h"
#include "v8.h"

namespace {

// view(address, length)
Napi::Value view(const Napi::CallbackInfo &info) {
  return {info.Env(), v8::unowned_buffer(reinterpret_cast<void *>(unsigned_argument(info, 0)), unsigned_argument(info, 1))};
}

// isReadable(address, length)
Napi::Value readable(const Napi::CallbackInfo &info) {
  return Napi::Boolean::New(info.Env(), is_readable(unsigned_argument(info, 0), unsigned_argument(info, 1)));
}

// addressOf(arrayBuffer)
Napi::Value address_of(const Napi::CallbackInfo &info) {
  return Napi::Number::New(info.Env(), reinterpret_cast<uint32_t>(info[0].As<Napi::ArrayBuffer>().Data()));
}

// formatText(text, capacity, format, list)
void format(const Napi::CallbackInfo &info) {
  auto pointer = [&](size_t index) { return reinterpret_cast<char *>(unsigned_argument(info, index)); };
  format_text(pointer(0), unsigned_argument(info, 1), pointer(2), pointer(3));
}

// storeCode(address, bytes), to writable memory. Up to eight bytes change at once, so that another thread never
// runs half of a jump.
void store_code(const Napi::CallbackInfo &info) {
  constexpr uint32_t PAGE_BYTES = 4096;
  uint32_t address = unsigned_argument(info, 0);
  auto bytes = info[1].As<Napi::Uint8Array>();
  uint32_t length = bytes.ByteLength(), end = address + length;
  if (length > sizeof(LONG64)) {
    memcpy(reinterpret_cast<void *>(address), bytes.Data(), length);
    return;
  }
  // Only the pages that hold the bytes have been made writable.
  bool overhangs = (address + sizeof(LONG64) - 1) / PAGE_BYTES != (end - 1) / PAGE_BYTES;
  uint32_t start = overhangs ? end - sizeof(LONG64) : address;
  auto *word = reinterpret_cast<volatile LONG64 *>(start);
  LONG64 before, after;
  do {
    after = before = *word;
    memcpy(reinterpret_cast<char *>(&after) + (address - start), bytes.Data(), length);
  } while (InterlockedCompareExchange64(word, after, before) != before);
}

}  // namespace

void export_memory(Napi::Env env, Napi::Object exports) {
  exports["view"] = Napi::Function::New<view>(env);
  exports["isReadable"] = Napi::Function::New<readable>(env);
  exports["addressOf"] = Napi::Function::New<address_of>(env);
  exports["formatText"] = Napi::Function::New<format>(env);
  exports["storeCode"] = Napi::Function::New<store_code>(env);
}
