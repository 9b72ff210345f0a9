import { memory, win32 } from "@melange/native";

const user = <Args extends unknown[]>(declaration: string): ((...args: Args) => number) =>
  win32<Args, number>("user32", `uintptr_t __stdcall ${declaration}`);
const kernel = <Args extends unknown[]>(declaration: string): ((...args: Args) => number) =>
  win32<Args, number>("kernel32", `uintptr_t __stdcall ${declaration}`);

const openClipboard = user<[number]>("OpenClipboard(uintptr_t)");
const closeClipboard = user<[]>("CloseClipboard()");
const emptyClipboard = user<[]>("EmptyClipboard()");
const getClipboardData = user<[number]>("GetClipboardData(uint32_t)");
const setClipboardData = user<[number, number]>("SetClipboardData(uint32_t, uintptr_t)");
const globalAlloc = kernel<[number, number]>("GlobalAlloc(uint32_t, size_t)");
const globalFree = kernel<[number]>("GlobalFree(uintptr_t)");
const globalLock = kernel<[number]>("GlobalLock(uintptr_t)");
const globalUnlock = kernel<[number]>("GlobalUnlock(uintptr_t)");
const globalSize = kernel<[number]>("GlobalSize(uintptr_t)");

const [CF_UNICODETEXT, GMEM_MOVEABLE] = [13, 2];
/** Far more than any field takes. */
const maxPasteBytes = 1 << 20;

/** Empty if it holds no text, or another program has it open. */
export function readClipboard(window: number): string {
  if (!openClipboard(window)) return "";
  const block = getClipboardData(CF_UNICODETEXT);
  const address = block && globalLock(block);
  const bytes = address ? memory.bytes(address, Math.min(globalSize(block), maxPasteBytes)) : [];
  if (address) globalUnlock(block);
  closeClipboard();
  return (Buffer.from(bytes).toString("utf16le").split("\0", 1)[0] ?? "").replaceAll("\r\n", "\n");
}

/** False if another program has the clipboard open. */
export function writeClipboard(window: number, text: string): boolean {
  if (!openClipboard(window)) return false;
  const bytes = Buffer.from(`${text.replace(/\r?\n/g, "\r\n")}\0`, "utf16le");
  const block = globalAlloc(GMEM_MOVEABLE, bytes.length);
  if (block) {
    memory.setBytes(globalLock(block), bytes);
    globalUnlock(block);
    emptyClipboard();
  }
  // Windows owns the block only once it has taken it.
  const taken = block !== 0 && setClipboardData(CF_UNICODETEXT, block) !== 0;
  if (block && !taken) globalFree(block);
  closeClipboard();
  return taken;
}
