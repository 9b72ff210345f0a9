#include "online/listener.h"
#include <assert.h>

static void __thiscall run(SteamCallback *callback, void *data) {
  Listener *listener = (Listener *)callback;
  listener->handle(listener->owner, data);
}

static void __thiscall run_result(SteamCallback *callback, void *data, bool failed, SteamCall call) {
  Listener *listener = (Listener *)callback;
  assert(call == listener->call);
  listener->call = 0;
  if (!failed) run(callback, data);
}

static int __thiscall data_size(SteamCallback *callback) { return ((Listener *)callback)->size; }

static const SteamCallbackMethods methods = {run_result, run, data_size};

void listen_for(Listener *listener, int id, int size, Handler *handle, void *owner) {
  *listener = (Listener){{.methods = &methods}, handle, owner, size, 0};
  SteamAPI_RegisterCallback(&listener->steam, id);
}

void listen_for_result(Listener *listener, SteamCall call, int id, int size, Handler *handle) {
  stop_listening(listener);
  *listener = (Listener){{.methods = &methods, .id = id}, handle, NULL, size, call};
  SteamAPI_RegisterCallResult(&listener->steam, call);
}

void stop_listening(Listener *listener) {
  if (listener->call) SteamAPI_UnregisterCallResult(&listener->steam, listener->call);
  if (listener->steam.flags) SteamAPI_UnregisterCallback(&listener->steam);
  listener->call = 0;
}
