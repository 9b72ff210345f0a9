// Jobs that use the Windows shell. Its DLLs take more time and address space than the game can spare.
import { spawn } from "node:child_process";
import { join } from "node:path";
import type { Job } from "@melange/core/jobs";
import { win32 } from "@melange/native/win32";
import { askForZipPath, askForZipToOpen, findDesktop, showInFolder } from "./shell-jobs.ts";

const getFolderPath = win32<[number, number, number, number, Buffer], number>(
  "shell32",
  "int __stdcall SHGetFolderPathW(uintptr_t, int, uintptr_t, int, void *)",
);
const coInitialize = win32<[number], number>("ole32", "int __stdcall CoInitialize(uintptr_t)");
const getSaveFileName = win32<[Uint32Array], number>("comdlg32", "int __stdcall GetSaveFileNameW(void *)");
const getOpenFileName = win32<[Uint32Array], number>("comdlg32", "int __stdcall GetOpenFileNameW(void *)");
const dialogError = win32<[], number>("comdlg32", "uint32_t __stdcall CommDlgExtendedError()");
const localAlloc = win32<[number, number], number>("kernel32", "uintptr_t __stdcall LocalAlloc(int, size_t)");
const copyIn = win32<[number, Buffer, number], void>(
  "ntdll",
  "void __stdcall RtlMoveMemory(uintptr_t, void *, size_t)",
);
const copyOut = win32<[Buffer, number, number], void>(
  "ntdll",
  "void __stdcall RtlMoveMemory(void *, uintptr_t, size_t)",
);

const desktopDirectory = 0x10;
const pathCharacters = 32_768;
const zeroed = 0x40;
/** OFN_HIDEREADONLY, OFN_NOCHANGEDIR, OFN_PATHMUSTEXIST and OFN_EXPLORER. */
const dialogFlags = 0x4 | 0x8 | 0x800 | 0x8_0000;
const [overwritePrompt, fileMustExist] = [0x2, 0x1000];
const saving = { show: getSaveFileName, title: "Save logs as", flag: overwritePrompt };
const opening = { show: getOpenFileName, title: "Choose the zip", flag: fileMustExist };

const textIn = (buffer: Buffer): string => buffer.toString("utf16le").split("\0", 1)[0] ?? "";

/** Never freed, since the worker leaves after its one dialog. */
function nativeText(text: string, characters: number = text.length + 1): number {
  const address = localAlloc(zeroed, 2 * characters);
  copyIn(address, Buffer.from(text, "utf16le"), 2 * text.length);
  return address;
}

function desktop(): string | undefined {
  const path = Buffer.alloc(2 * pathCharacters);
  return getFolderPath(0, desktopDirectory, 0, 0, path) === 0 ? textIn(path) : undefined;
}

/** It has no owner: owning it across processes would disable the game's window and tie its input to ours. */
function zipDialog({ show, title, flag }: typeof saving, { name }: { name: string }): string | undefined {
  coInitialize(0);
  const file = nativeText(name, pathCharacters);
  // OPENFILENAMEW, by word.
  const request = new Uint32Array(22);
  request[0] = request.byteLength;
  request[3] = nativeText("Zip files (*.zip)\0*.zip\0");
  request.set([file, pathCharacters], 7);
  request.set([nativeText(desktop() ?? ""), nativeText(title), dialogFlags | flag], 11);
  request[15] = nativeText("zip");
  if (!show(request)) {
    const code = dialogError();
    if (code !== 0) throw new Error(`Windows could not show the dialog (error ${code})`);
    return undefined;
  }
  const chosen = Buffer.alloc(2 * pathCharacters);
  copyOut(chosen, file, chosen.length);
  return textIn(chosen);
}

function reveal({ path }: { path: string }): void {
  const explorer = join(process.env.SystemRoot ?? "C:\\Windows", "explorer.exe");
  // Explorer wants the quotes after the comma, and a path can hold none of its own.
  spawn(explorer, [`/select,"${path}"`], { detached: true, stdio: "ignore", windowsVerbatimArguments: true })
    .on("error", () => {})
    .unref();
}

export const shellJobs: readonly Job<never, unknown>[] = [
  { name: findDesktop.name, run: desktop },
  { name: askForZipPath.name, run: (input) => zipDialog(saving, input) },
  { name: askForZipToOpen.name, run: (input) => zipDialog(opening, input) },
  { name: showInFolder.name, run: reveal },
];
