import { win32 } from "@melange/native/win32";

const snapshot = win32<[number, number], number>("kernel32", "intptr_t __stdcall CreateToolhelp32Snapshot(int, int)");
const first = win32<[number, Buffer], number>("kernel32", "int __stdcall Process32FirstW(intptr_t, void *)");
const next = win32<[number, Buffer], number>("kernel32", "int __stdcall Process32NextW(intptr_t, void *)");
const closeHandle = win32<[number], number>("kernel32", "int __stdcall CloseHandle(intptr_t)");

const TH32CS_SNAPPROCESS = 2;
/** Of PROCESSENTRY32W. */
const [entryBytes, nameOffset] = [556, 36];

/** False only if it is certain that no process has this name. */
export function mayBeRunning(exeName: string): boolean {
  const processes = snapshot(TH32CS_SNAPPROCESS, 0);
  if (processes === -1) return true;
  const entry = Buffer.alloc(entryBytes);
  entry.writeUInt32LE(entryBytes);
  const isWanted = (): boolean =>
    entry.toString("utf16le", nameOffset).toLowerCase().startsWith(`${exeName.toLowerCase()}\0`);
  let more = first(processes, entry);
  while (more && !isWanted()) more = next(processes, entry);
  closeHandle(processes);
  return more !== 0;
}
