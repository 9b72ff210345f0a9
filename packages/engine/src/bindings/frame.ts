import { i32, pointer } from "@melange/native/layout";

/** Once for each presented frame, on the main thread, with the game's GL context current. Any build imports it. */
export const swapBuffers = {
  dll: "GDI32.dll",
  import: "SwapBuffers",
  convention: "stdcall",
  params: [pointer],
  returns: i32,
} as const;
