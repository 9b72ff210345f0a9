#include "bridge.h"
#include "v8.h"

Host *host;

extern "C" __declspec(dllexport) void MelangeAttach(Host *loader) { host = loader; }

static Napi::String to_string(Napi::Env env, const wchar_t *text) {
  return Napi::String::New(env, reinterpret_cast<const char16_t *>(text));
}

static Napi::Object initialize(Napi::Env env, Napi::Object exports) {
  if (!host || !v8::bind(host->node)) {
    Napi::Error::New(env, "bridge.node runs only under melange.asi, on the node.dll it was built with")
        .ThrowAsJavaScriptException();
    return exports;
  }
  exports["gameFolder"] = to_string(env, host->game_folder);
  exports["homeFolder"] = to_string(env, host->home_folder);
  exports["documentsFolder"] = to_string(env, host->documents_folder);
  exports["logFile"] = to_string(env, host->log_file);
  exports["gameThread"] = Napi::Number::New(env, host->game_thread);
  exports["hostAddress"] = Napi::Number::New(env, reinterpret_cast<uint32_t>(host));
  export_calls(env, exports);
  export_dispatch(env, exports);
  export_floats(env, exports);
  export_guard(env, exports);
  export_memory(env, exports);
  return exports;
}

NODE_API_MODULE(bridge, initialize)
