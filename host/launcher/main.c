// Melange.exe: Node with no console, running Melange\bin\launcher.cjs.
#include "../shared/journal.h"
#include "../shared/node_image.h"
#include "../shared/paths.h"
#include "shell_objects.h"
#include <shlwapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <strsafe.h>  // after windows.h

static const wchar_t not_extracted[] =
    L"Melange.exe needs the other files of its zip beside it.\n\n"
    L"Close this, right-click the zip and choose \"Extract All\". Then start Melange.exe in the extracted folder.";

static const wchar_t not_loadable[] =
    L"Melange\\bin\\%ls is missing or damaged (error %lu).\n\n"
    L"Extract the whole zip again. If the file goes missing once more, look in your antivirus's quarantine. "
    L"Melange needs Windows 10 or later.";

static const wchar_t stuck[] =
    L"An earlier install or update was cut short, and cannot be finished now.\n\n"
    L"Close the game and start Melange.exe again. If that does not help, right-click it and choose "
    L"\"Run as administrator\".";

static const wchar_t removed[] = L"An earlier uninstall was cut short. It is finished now, and Melange is removed.";

// The change that was just finished may have put another version in this one's place.
static BOOL start_again(const wchar_t *exe) {
  STARTUPINFOW startup;
  PROCESS_INFORMATION made;
  GetStartupInfoW(&startup);
  return CreateProcessW(exe, _wcsdup(GetCommandLineW()), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &made);
}

// With --serve nobody is there to close a message box.
static int fail(const wchar_t *arguments, const wchar_t *message) {
  if (wcsstr(arguments, L"--serve")) fprintf(stderr, "%ls\n", message);
  else MessageBoxW(NULL, message, L"Melange", MB_OK | MB_ICONWARNING | MB_SETFOREGROUND);
  return 1;
}

// In the game's folder, version.dll, wininet.dll or dxgi.dll may be an ASI loader or ReShade. The shell loads those
// names when it needs them, and an ASI loader would then start melange.asi in here.
static void prefer_system_dlls(void) {
  PROCESS_MITIGATION_IMAGE_LOAD_POLICY policy = {0};
  GetProcessMitigationPolicy(GetCurrentProcess(), ProcessImageLoadPolicy, &policy, sizeof policy);
  policy.PreferSystem32Images = 1;
  SetProcessMitigationPolicy(ProcessImageLoadPolicy, &policy, sizeof policy);
}

int WINAPI wWinMain(HINSTANCE self, HINSTANCE previous, wchar_t *arguments, int show) {
  (void)previous, (void)show;
  prefer_system_dlls();
  if (__argc == 3 && !wcscmp(__wargv[1], L"--pick-folder")) return pick_folder(__wargv[2]);
  if (__argc == 2 && !wcscmp(__wargv[1], L"--pick-zip")) return pick_zip();
  if (__argc == 4 && !wcscmp(__wargv[1], L"--make-shortcut")) return make_shortcut(__wargv[2], __wargv[3]);
  // A program with no console of its own prints nowhere, unless its output is redirected.
  if (wcsstr(arguments, L"--serve") && !GetStdHandle(STD_OUTPUT_HANDLE)) AttachConsole(ATTACH_PARENT_PROCESS);

  Path folder, exe, bin, script;
  path_of_module_folder(folder, self);
  GetModuleFileNameW(self, exe, PATH_CAPACITY);
  JournalOutcome outcome = journal_finish(folder);
  if (outcome == JOURNAL_STUCK) return fail(arguments, stuck);
  if (outcome == JOURNAL_FINISHED) return start_again(exe) ? 0 : fail(arguments, removed);

  // Opened inside the zip, the exe is copied to a temporary folder alone.
  if (!PathFileExistsW(path_join(bin, folder, L"Melange\\bin"))) return fail(arguments, not_extracted);

  BOOL has_script = PathFileExistsW(path_join(script, bin, L"launcher.cjs"));
  if (!has_script || !node_image_load(bin, L"", L"launcher.cjs", NULL)) {
    wchar_t message[512];
    StringCchPrintfW(message, ARRAYSIZE(message), not_loadable, has_script ? L"node.dll" : L"launcher.cjs",
                     GetLastError());
    return fail(arguments, message);
  }
  node_image_add_arguments(arguments);
  node_image_run();
  return 0;
}
