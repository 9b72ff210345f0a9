// Under Wine, asking the event loop's completion port is a round trip to the server, and most of an idle frame's cost.
// A thread waits on the port instead, and the loop takes what that has collected. The game's thread must never
// ask that port itself: Windows lets one thread at a time serve it, and would count the busy game as that one.
#pragma once

void completions_install();

// Says that the next port that libuv polls is the main loop's.
void completions_expect_poll();
