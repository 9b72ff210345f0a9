#include "completions.h"
#include <algorithm>
#include <atomic>
#include "bridge.h"

extern "C" {
#include "../../host/shared/image.h"
}

namespace {

constexpr ULONG CAPACITY = 128;

SRWLOCK lock = SRWLOCK_INIT;
OVERLAPPED_ENTRY collected[CAPACITY];
std::atomic<ULONG> count;
HANDLE main_port;
bool expecting;

DWORD WINAPI collect(void *port) {
  while (!host->dead) {
    OVERLAPPED_ENTRY entries[CAPACITY];
    ULONG taken, room = CAPACITY - count;
    if (!room) {
      Sleep(1);
      continue;
    }
    if (!GetQueuedCompletionStatusEx(port, entries, room, &taken, INFINITE, FALSE)) break;
    AcquireSRWLockExclusive(&lock);
    std::copy_n(entries, taken, collected + count);
    count += taken;
    ReleaseSRWLockExclusive(&lock);
  }
  return 0;
}

void adopt(HANDLE port) {
  expecting = false;
  HANDLE thread = CreateThread(nullptr, 64 << 10, collect, port, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
  if (!thread) return;
  CloseHandle(thread);
  main_port = port;
}

// The main loop never waits, since its idle handle is always active.
BOOL WINAPI poll(HANDLE port, OVERLAPPED_ENTRY *entries, ULONG room, ULONG *taken, DWORD timeout, BOOL alertable) {
  if (teb_read(TEB_THREAD_ID) == host->game_thread && expecting) adopt(port);
  if (port != main_port) return GetQueuedCompletionStatusEx(port, entries, room, taken, timeout, alertable);
  if (!count) {
    SetLastError(WAIT_TIMEOUT);
    return FALSE;
  }
  AcquireSRWLockExclusive(&lock);
  *taken = std::min(room, count.load());
  std::copy_n(collected, *taken, entries);
  std::copy(collected + *taken, collected + count, collected);
  count -= *taken;
  ReleaseSRWLockExclusive(&lock);
  return TRUE;
}

}  // namespace

void completions_install() {
  const ImportPatch patches[] = {{"GetQueuedCompletionStatusEx", reinterpret_cast<void *>(poll)}, {}};
  image_patch_imports(host->node, patches);
}

void completions_expect_poll() { expecting = !main_port; }
