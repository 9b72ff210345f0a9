#include "checksums.h"
#include <stdio.h>
#include <stdlib.h>
#include "folders.h"
#include "report.h"

enum { MAX_FILES = 256, CHUNK_BYTES = 1 << 18 };
static const DWORD SEED = 0x811c9dc5;

typedef struct {
  DWORD checksum, size;
  wchar_t name[200];
} Entry;

// A word at a time, since node.dll is 70 MB. tools/build/checksums.ts computes the same.
static DWORD mix(DWORD sum, DWORD word) { return _rotl((sum ^ word) * 0x01000193, 13); }

// Returns the number of entries, or 0 unless the list is whole: its last line is "end".
static int read_list(FILE *list, Entry *entries) {
  char line[256], name[200];
  for (int count = 0; count < MAX_FILES && fgets(line, sizeof line, list); count++) {
    if (!strncmp(line, "end", 3)) return count;
    if (sscanf(line, "%lx %lu %199s", &entries[count].checksum, &entries[count].size, name) != 3) break;
    MultiByteToWideChar(CP_UTF8, 0, name, -1, entries[count].name, ARRAYSIZE(entries[count].name));
  }
  return 0;
}

static BOOL content_matches(const wchar_t *path, DWORD expected) {
  FILE *file = _wfopen(path, L"rb");
  DWORD *words = malloc(CHUNK_BYTES + sizeof(DWORD)), sum = SEED;
  for (size_t length; file && words && (length = fread(words, 1, CHUNK_BYTES, file));) {
    memset((BYTE *)words + length, 0, sizeof(DWORD));
    for (size_t index = 0; index < (length + 3) / 4; index++) sum = mix(sum, words[index]);
  }
  free(words);
  if (file) fclose(file);
  return sum == expected;
}

static FILE *open_stamp(const wchar_t *mode) {
  Path path;
  return text_log.folder[0] ? _wfopen(path_join(path, text_log.folder, L"checked.bin"), mode) : NULL;
}

static BOOL passed_before(DWORD stamp) {
  DWORD stored;
  FILE *file = open_stamp(L"rb");
  BOOL same = file && fread(&stored, sizeof stored, 1, file) == 1 && stored == stamp;
  if (file) fclose(file);
  return same;
}

static void remember_pass(DWORD stamp) {
  FILE *file = open_stamp(L"wb");
  if (!file) return;
  fwrite(&stamp, sizeof stamp, 1, file);
  fclose(file);
}

const wchar_t *checksums_find_problem(Path file, BOOL thorough) {
  static Entry entries[MAX_FILES];
  FILE *list = _wfopen(path_join(file, folders.bin, L"checksums.txt"), L"rb");
  if (!list) return L"missing";
  int count = read_list(list, entries);
  fclose(list);
  if (!count) return L"damaged";

  DWORD stamp = SEED;
  for (const Entry *entry = entries; entry < entries + count; entry++) {
    WIN32_FILE_ATTRIBUTE_DATA found;
    if (!GetFileAttributesExW(path_join(file, folders.bin, entry->name), GetFileExInfoStandard, &found)) return L"missing";
    // A symbolic link reports its own size, which is 0.
    BOOL is_link = found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT;
    if (!is_link && found.nFileSizeLow != entry->size) return L"damaged";
    stamp = mix(mix(mix(stamp, entry->checksum), found.ftLastWriteTime.dwLowDateTime), found.ftLastWriteTime.dwHighDateTime);
  }
  if (!thorough && passed_before(stamp)) return NULL;

  for (const Entry *entry = entries; entry < entries + count; entry++)
    if (!content_matches(path_join(file, folders.bin, entry->name), entry->checksum)) return L"damaged";
  remember_pass(stamp);
  return NULL;
}
