// Does what melange.asi does at its start in each folder below the current one, and prints the outcomes.
#include <stdio.h>
#include "../../host/shared/journal.h"

int main(void) {
  WIN32_FIND_DATAW found;
  HANDLE search = FindFirstFileW(L"*", &found);
  do {
    if (found.cFileName[0] != L'.') printf("%d", journal_finish(found.cFileName));
  } while (FindNextFileW(search, &found));
  return 0;
}
