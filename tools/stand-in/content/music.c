#include "content/music.h"
#include "control/control.h"

DWORD WINAPI RtlComputeCrc32(DWORD crc, const void *data, int length);

static HANDLE bank = INVALID_HANDLE_VALUE;

static HANDLE open_by_ansi_name(const char *name, DWORD access) {
  return CreateFileA(name, access, FILE_SHARE_READ, NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
}

static DWORD WINAPI open_bank(void *unused) {
  (void)unused;
  bank = open_by_ansi_name("data\\audio\\PC\\muSuddenDeath.fsb", GENERIC_READ);
  return 0;
}

// On another thread, since FMOD has threads of its own.
void music_open(void) {
  HANDLE thread = CreateThread(NULL, 0, open_bank, NULL, 0, NULL);
  WaitForSingleObject(thread, INFINITE);
  CloseHandle(thread);
}

void music_close(void) {
  if (bank != INVALID_HANDLE_VALUE) CloseHandle(bank);
  bank = INVALID_HANDLE_VALUE;
}

VERB("music", tell_music) {
  if (bank == INVALID_HANDLE_VALUE) return refuse("No music bank is open. Start a match with: scene match");
  u32 header[32] = {0}, bytes = 0;
  DWORD length;
  SetFilePointer(bank, 0, NULL, FILE_BEGIN);
  ReadFile(bank, header, sizeof header, &length, NULL);
  u32 crc = RtlComputeCrc32(0, header, length);
  for (u8 block[4096]; ReadFile(bank, block, sizeof block, &length, NULL) && length; bytes += length)
    crc = RtlComputeCrc32(crc, block, length);
  if (memcmp(header, "FSB4", 4) || header[1] != 1 || header[2] != 80 || header[3] != bytes)
    return refuse("The music bank is damaged.");
  answer("{\"samples\":%u,\"rate\":%u,\"channels\":%u,\"crc\":%u}", header[20], header[25], header[27] >> 16, crc);
}

VERB("open", open_file) {
  char mode;
  int times, name_at = 0;
  if (sscanf(request->text, "%d %c %n", &times, &mode, &name_at) < 2 || times < 1 || !name_at)
    return refuse("Give a count, r or w, and a path, such as: open 1 r Data/Tweak/LOCAL.XOM");
  LARGE_INTEGER start, end, frequency;
  long size = -1;
  QueryPerformanceCounter(&start);
  for (int i = 0; i < times; i++) {
    HANDLE file = open_by_ansi_name(request->text + name_at, mode == 'w' ? GENERIC_READ | GENERIC_WRITE : GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE) continue;
    size = GetFileSize(file, NULL);
    CloseHandle(file);
  }
  QueryPerformanceCounter(&end);
  QueryPerformanceFrequency(&frequency);
  answer("{\"size\":%ld,\"ms\":%.9g}", size, 1e3 * (end.QuadPart - start.QuadPart) / frequency.QuadPart / times);
}
