// Finishes an install, update or uninstall that was cut short. packages/setup/src/transaction/journal.ts has the format.
#pragma once
#include <windows.h>

typedef enum { JOURNAL_NONE, JOURNAL_FINISHED, JOURNAL_STUCK } JournalOutcome;

// Uses kernel32 alone, so it may be called from DllMain. Finishing can move the caller's own file.
JournalOutcome journal_finish(const wchar_t *folder);
