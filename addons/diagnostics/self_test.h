// Crashes and hangs on purpose. They run on the game's own stack, where no guard of Melange's catches them.
#pragma once
#include <windows.h>

// `kind` is [Diagnostics] SelfTestCrashKind. The fifth, which is no crash, is JavaScript's.
void self_test_crash(DWORD kind);
void self_test_hang(void);
