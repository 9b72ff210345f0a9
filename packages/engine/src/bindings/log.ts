// The engine's two logs, and its crash filter. Evidence: the diagnostics of the original Melange.
import { i32, nothing, pointer } from "@melange/native/layout";

export const logFunctions = {
  /** Gets all that goes into XOM<n>-<computer>.log, a fragment at a time, from any thread. The text may be null. */
  sink: {
    address: 0x645c39,
    startsWith: "55 8b ec 83 ec 1c",
    convention: "cdecl",
    params: [pointer],
    returns: nothing,
  },
  /** `(object, tag, level, format, va_list)`. The retail build writes it nowhere. */
  online: {
    address: 0x41e3fd,
    startsWith: "55 8b ec 81 ec 30 04",
    convention: "cdecl",
    params: [pointer, pointer, i32, pointer, pointer],
    returns: nothing,
  },
} as const;

export const setCrashFilter = { dll: "KERNEL32.dll", import: "SetUnhandledExceptionFilter" } as const;
