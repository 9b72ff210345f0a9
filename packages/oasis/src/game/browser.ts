import { CommandError } from "@melange/core";
import { win32Async } from "@melange/native";

// Starting a browser can take seconds, so both run on Node's one pool thread. The shell wants COM on the caller's.
const initializeCom = win32Async<[null, number], number>("ole32", "int32_t __stdcall CoInitializeEx(void *, uint32_t)");
const shellExecute = win32Async<[null, string, string, null, null, number], number>(
  "shell32",
  "uintptr_t __stdcall ShellExecuteW(void *, str16, str16, str16, str16, int)",
);

const [COINIT_APARTMENTTHREADED, COINIT_DISABLE_OLE1DDE, SW_SHOWNORMAL] = [2, 4, 1];
const highestErrorCode = 32;

export async function openInBrowser(url: string): Promise<void> {
  await initializeCom(null, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const result = await shellExecute(null, "open", url, null, null, SW_SHOWNORMAL);
  if (result > highestErrorCode) return;
  throw new CommandError(`No browser opened (error ${result}). Copy the link from View > Oasis in the overlay.`);
}
