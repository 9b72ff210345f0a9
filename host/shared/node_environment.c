#include "node_environment.h"
#include <stdlib.h>
#include <string.h>

static const wchar_t *const hidden_prefixes[] = {L"NODE_", L"UV_", L"OPENSSL_", L"SSL_CERT_", L"ICU_"};

static const wchar_t *const our_variables[] = {
    L"NODE_SKIP_PLATFORM_CHECK=1",  // an exe with no manifest is told that Windows is version 8
    L"UV_THREADPOOL_SIZE=1",        // each thread costs address space
};

static BOOL is_hidden(const wchar_t *name) {
  for (size_t index = 0; index < ARRAYSIZE(hidden_prefixes); index++)
    if (!_wcsnicmp(name, hidden_prefixes[index], wcslen(hidden_prefixes[index]))) return TRUE;
  return FALSE;
}

// NULL when a hidden variable is not one of ours.
static const wchar_t *our_value(const wchar_t *name) {
  size_t length = wcslen(name);
  for (size_t index = 0; index < ARRAYSIZE(our_variables); index++) {
    const wchar_t *ours = our_variables[index];
    if (!_wcsnicmp(ours, name, length) && ours[length] == L'=') return ours + length + 1;
  }
  SetLastError(ERROR_ENVVAR_NOT_FOUND);
  return NULL;
}

static DWORD WINAPI get_variable(const wchar_t *name, wchar_t *value, DWORD capacity) {
  if (!is_hidden(name)) return GetEnvironmentVariableW(name, value, capacity);
  const wchar_t *ours = our_value(name);
  if (!ours) return 0;
  return wcslen(ours) >= capacity ? wcslen(ours) + 1 : wcslen(wcscpy(value, ours));
}

static DWORD WINAPI get_narrow_variable(const char *name, char *value, DWORD capacity) {
  wchar_t wide[256];
  if (!MultiByteToWideChar(CP_ACP, 0, name, -1, wide, ARRAYSIZE(wide)) || !is_hidden(wide))
    return GetEnvironmentVariableA(name, value, capacity);
  const wchar_t *ours = our_value(wide);
  if (!ours) return 0;
  return wcslen(ours) >= capacity ? wcslen(ours) + 1 : wcstombs(value, ours, capacity);
}

static wchar_t *append(wchar_t *end, const wchar_t *variable) { return wcscpy(end, variable) + wcslen(variable) + 1; }

static wchar_t *WINAPI get_all_variables(void) {
  wchar_t *real = GetEnvironmentStringsW();
  if (!real) return NULL;
  size_t length = 1;
  for (wchar_t *variable = real; *variable; variable += wcslen(variable) + 1) length += wcslen(variable) + 1;
  for (size_t index = 0; index < ARRAYSIZE(our_variables); index++) length += wcslen(our_variables[index]) + 1;

  wchar_t *block = calloc(length, sizeof *block), *end = block;
  if (block) {
    for (wchar_t *variable = real; *variable; variable += wcslen(variable) + 1)
      if (!is_hidden(variable)) end = append(end, variable);
    for (size_t index = 0; index < ARRAYSIZE(our_variables); index++) end = append(end, our_variables[index]);
  }
  FreeEnvironmentStringsW(real);
  return block;
}

static BOOL WINAPI free_all_variables(wchar_t *block) {
  free(block);
  return TRUE;
}

const ImportPatch node_environment_patches[] = {
    {"GetEnvironmentVariableW", get_variable},
    {"GetEnvironmentVariableA", get_narrow_variable},
    {"GetEnvironmentStringsW", get_all_variables},
    {"FreeEnvironmentStringsW", free_all_variables},
    {0},
};
