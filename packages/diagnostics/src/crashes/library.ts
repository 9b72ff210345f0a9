// diagnostics.dll, which goes on when JavaScript has hung or died. Its source is addons/diagnostics.
import { join } from "node:path";
import { running, runningNames } from "@melange/core";
import { addressOf, host, win32 } from "@melange/native";

/** `Shared` in shared.h, by word. */
export const shared: Uint32Array<ArrayBuffer> = new Uint32Array(new ArrayBuffer(4 * 20));
export const word = {
  hangSeconds: 0,
  fullDumps: 1,
  hotkey: 2,
  crashFrame: 3,
  crashKind: 4,
  hangFrame: 5,
  pauses: 6,
  snapshotsAsked: 7,
  snapshotsDone: 8,
  running: 9,
  names: 10,
  waitingRecords: 11,
  rescuedRecords: 12,
  /** Each of these is three words: the bytes' address, their length, and how many have been rescued. */
  textLines: 13,
  eventLines: 16,
  exiting: 19,
} as const;

const dll = join(import.meta.dirname, "diagnostics.dll");
const start = win32<[number, number, string], number>(dll, "uint32_t diagnostics_start(uintptr_t, uintptr_t, str16)");

/** Such as "address space: 1560 MB used, 488 MB free of 2048 MB, largest free block 301 MB". */
export const describeAddressSpace: () => string = win32(dll, "const char *diagnostics_address_space()");

/** The dump of the last snapshot, or "" if it has none. */
export const snapshotPath: () => string = win32(dll, "const char16_t *diagnostics_snapshot_path()");

/** Starts the reporter for the rest of the process. Gives a Win32 error, or 0. */
export function startReporter(eventsFile: string): number {
  shared[word.running] = addressOf(running);
  shared[word.names] = addressOf(runningNames);
  return start(host.address, addressOf(shared), eventsFile);
}
