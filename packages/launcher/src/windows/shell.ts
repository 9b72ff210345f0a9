import { win32, win32Async } from "@melange/native/win32";

// These can wait for the player, so they run on Node's one pool thread. The shell wants COM on the caller's.
const initializeCom = win32Async<[null, number], number>("ole32", "int32_t __stdcall CoInitializeEx(void *, uint32_t)");
const shellExecute = win32Async<[null, string | null, string, string | null, string | null, number], number>(
  "shell32",
  "uintptr_t __stdcall ShellExecuteW(void *, str16, str16, str16, str16, int)",
);
const messageBox = win32Async<[null, string, string, number], number>(
  "user32",
  "int __stdcall MessageBoxW(void *, str16, str16, uint32_t)",
);
const getFolderPath = win32<[null, number, null, number, Buffer], number>(
  "shell32",
  "int __stdcall SHGetFolderPathW(void *, int, void *, int, void *)",
);
export const isAdministrator: () => number = win32("shell32", "int __stdcall IsUserAnAdmin()");

const [COINIT_APARTMENTTHREADED, COINIT_DISABLE_OLE1DDE, SW_SHOWNORMAL] = [2, 4, 1];
const [MB_ICONWARNING, MB_SETFOREGROUND] = [0x30, 0x1_0000];
const highestErrorCode = 32;
const maxPath = 260;

const folderIds = { startMenu: 0x02, documents: 0x05, desktop: 0x10, localAppData: 0x1c } as const;

export function knownFolder(name: keyof typeof folderIds): string | undefined {
  const path = Buffer.alloc(2 * maxPath);
  return getFolderPath(null, folderIds[name], null, 0, path) === 0
    ? path.toString("utf16le").split("\0", 1)[0]
    : undefined;
}

export async function execute(
  target: string,
  { verb, line, folder }: { verb?: string; line?: string; folder?: string } = {},
): Promise<boolean> {
  await initializeCom(null, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  return (
    (await shellExecute(null, verb ?? null, target, line ?? null, folder ?? null, SW_SHOWNORMAL)) > highestErrorCode
  );
}

export async function showMessage(text: string): Promise<void> {
  await messageBox(null, text, "Melange", MB_ICONWARNING | MB_SETFOREGROUND);
}
