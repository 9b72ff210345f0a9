// Shared with thunks.S, hence macros.
#pragma once

#define MAX_LEAVES 1024
#define LEAVE_STUB_BYTES 10
// Left free under the hooked code's stack, so that a handler can push.
#define STACK_GAP 132
