// The file by which the next start knows that this one went wrong. packages/triage/src/crash.ts reads it.
#pragma once

// The first failure stands, but for a hang.
void last_crash_note(const char *kind);
void last_crash_note_hang(void);
void last_crash_forget_hang(void);
