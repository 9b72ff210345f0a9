#include "hub.h"
#include <string.h>
#include "../../host/shared/image.h"

typedef PROC(WINAPI *GetProc)(const char *name);

#pragma pack(push, 1)
// stdcall leaves eax and the flags free. There is no call, so the driver and every interceptor see the game's return address.
typedef struct {
  uint8_t load;  // mov eax, entry
  Entry *entry;
  uint8_t count[3];  // inc dword [eax + 4]
  uint8_t store;     // mov [last_called], eax
  Entry **last_called;
  uint8_t jump[3];  // jmp [eax]; int3
} Thunk;
#pragma pack(pop)

static Entry entries[MAX_ENTRIES];
static Function functions[MAX_ENTRIES];
static Thunk *thunks;
static SRWLOCK lock = SRWLOCK_INIT;
static GetProc exe_get_proc, cggl_get_proc;

Hub hub = {.entries = entries, .functions = functions};

static void route(Entry *entry) { entry->next = hub.logging ? (void *)log_entry : entry->function->route; }

static Function *function_for(const char *name, void *original) {
  for (Function *function = functions; function < functions + hub.function_count; function++)
    if (function->original == original && !strcmp(function->name, name)) return function;
  char *copy = _strdup(name);
  if (!copy) return NULL;
  functions[hub.function_count] = (Function){original, original, original, copy, {0}};
  MemoryBarrier();
  return &functions[hub.function_count++];
}

static Thunk *find_or_add_thunk(const char *name, void *original, Source source) {
  uint32_t index = 0;
  for (; index < hub.entry_count; index++) {
    const Entry *entry = &entries[index];
    if (entry->function->original == original && entry->source == source && !strcmp(entry->function->name, name))
      return &thunks[index];
  }
  Function *function = index < MAX_ENTRIES ? function_for(name, original) : NULL;
  if (!function) return NULL;
  entries[index] = (Entry){.function = function, .source = source};
  route(&entries[index]);
  thunks[index] = (Thunk){0xb8, &entries[index], {0xff, 0x40, 0x04}, 0xa3, &hub.last_called, {0xff, 0x20, 0xcc}};
  MemoryBarrier();
  hub.entry_count++;
  return &thunks[index];
}

static void *thunk_for(const char *name, void *original, Source source) {
  AcquireSRWLockExclusive(&lock);
  uint32_t known = hub.function_count;
  Thunk *thunk = find_or_add_thunk(name, original, source);
  BOOL is_new = hub.function_count > known;
  if (!thunk) hub.unhooked++;
  ReleaseSRWLockExclusive(&lock);
  if (is_new && hub.on_function) hub.on_function();
  return thunk ? thunk : original;
}

static PROC fetch(GetProc get_proc, const char *name, Source source) {
  PROC found = get_proc(name);
  // Drivers answer a failure with any of 0, 1, 2, 3 and -1.
  return (uintptr_t)found + 1 <= 4 ? found : thunk_for(name, found, source);
}

static PROC WINAPI fetch_for_exe(const char *name) { return fetch(exe_get_proc, name, EXE_PROC); }
static PROC WINAPI fetch_for_cggl(const char *name) { return fetch(cggl_get_proc, name, CGGL_PROC); }

static void hook_imports(HMODULE module, Source source, GetProc *real_get_proc, GetProc our_get_proc) {
  BYTE *base = (BYTE *)module;
  DWORD directory = image_headers(module)->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
  if (!directory) return;
  for (IMAGE_IMPORT_DESCRIPTOR *dll = (void *)(base + directory); dll->Name; dll++) {
    if (!dll->OriginalFirstThunk || _stricmp((char *)base + dll->Name, "opengl32.dll")) continue;
    const DWORD *names = (void *)(base + dll->OriginalFirstThunk);
    void **slots = (void *)(base + dll->FirstThunk);
    size_t count = 0;
    while (names[count]) count++;
    DWORD protection;
    if (!VirtualProtect(slots, count * sizeof *slots, PAGE_EXECUTE_READWRITE, &protection)) continue;
    for (size_t index = 0; index < count; index++) {
      if (IMAGE_SNAP_BY_ORDINAL32(names[index])) continue;
      const char *name = ((IMAGE_IMPORT_BY_NAME *)(base + names[index]))->Name;
      void *original = slots[index];
      if (!strcmp(name, "wglGetProcAddress")) {
        *real_get_proc = original;
        original = our_get_proc;
      }
      slots[index] = thunk_for(name, original, source);
    }
    VirtualProtect(slots, count * sizeof *slots, protection, &protection);
  }
}

EXPORT BOOL install(void) {
  thunks = VirtualAlloc(NULL, MAX_ENTRIES * sizeof *thunks, MEM_COMMIT | MEM_RESERVE, PAGE_EXECUTE_READWRITE);
  if (!thunks) return FALSE;
  hook_imports(GetModuleHandleW(NULL), EXE_IMPORT, &exe_get_proc, fetch_for_exe);
  HMODULE cggl = GetModuleHandleW(L"cgGL.dll");
  if (cggl) hook_imports(cggl, CGGL_IMPORT, &cggl_get_proc, fetch_for_cggl);
  return TRUE;
}

// After a function's route or `logging` has changed.
EXPORT void reroute(void) {
  AcquireSRWLockExclusive(&lock);
  for (Entry *entry = entries; entry < entries + hub.entry_count; entry++) route(entry);
  ReleaseSRWLockExclusive(&lock);
}
