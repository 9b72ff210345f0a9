// Answers FMOD's open of the sudden-death bank with ours. It runs in front of every CreateFileA, on any thread.
#include <string.h>
#include <windows.h>
#include "../fixes/fixes.h"

enum { NAME, ACCESS, SHARING, SECURITY, DISPOSITION, FLAGS, TEMPLATE };

// Set by packages/content. Null while the game is to have its own music.
__declspec(dllexport) const wchar_t *volatile bank_path;

static char folded(char letter) { return letter == '/' ? '\\' : letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; }

static bool names_the_bank(const char *name) {
  static const char ending[] = "\\audio\\pc\\musuddendeath.fsb";
  size_t length = strlen(name), left = sizeof ending - 1;
  if (length < left) return false;
  while (left > 0)
    if (folded(name[--length]) != ending[--left]) return false;
  return true;
}

static bool only_reads(const uint32_t *arguments) {
  return !(arguments[ACCESS] & ~(GENERIC_READ | FILE_GENERIC_READ)) && arguments[DISPOSITION] == OPEN_EXISTING &&
         !(arguments[FLAGS] & FILE_FLAG_DELETE_ON_CLOSE);
}

HANDLER(open_bank) {
  const uint32_t *arguments = registers->arguments;
  const char *name = (const char *)arguments[NAME];
  const wchar_t *path = bank_path;
  if (!path || !name || !names_the_bank(name) || !only_reads(arguments)) return false;
  // The wide form, since the game's folder may have letters that the ANSI code page lacks.
  HANDLE bank = CreateFileW(path, arguments[ACCESS], arguments[SHARING] | FILE_SHARE_DELETE, (void *)arguments[SECURITY],
                            OPEN_EXISTING, arguments[FLAGS], (HANDLE)arguments[TEMPLATE]);
  if (bank == INVALID_HANDLE_VALUE) return false;
  registers->eax = (uintptr_t)bank;
  return true;
}
