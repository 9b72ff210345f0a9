import { defineModule, version } from "@melange/core";
import type { Frames } from "@melange/engine";
import { allocate, findExport, i32, memory, nativeFunction, pointer, win32 } from "@melange/native";

const framesBetweenLooks = 120;
const maxCharacters = 256;
const tag = ` [Melange ${version}]`;

const windowFromDC = win32<[number], number>("user32", "uintptr_t __stdcall WindowFromDC(uintptr_t)");

/** Both calls reach the game's window procedure, so they are made on its fiber. */
function tagger(): (window: number) => void {
  const user32 = (name: string): number => findExport("user32.dll", name) as number;
  const stdcall = { convention: "stdcall", returns: i32 } as const;
  const getTitle = nativeFunction({ ...stdcall, address: user32("GetWindowTextW"), params: [pointer, pointer, i32] });
  const setTitle = nativeFunction({ ...stdcall, address: user32("SetWindowTextW"), params: [pointer, pointer] });
  const buffer = allocate(2 * (maxCharacters + tag.length));
  return (window) => {
    const length = getTitle(window, buffer, maxCharacters);
    if (
      Buffer.from(memory.bytes(buffer, 2 * length))
        .toString("utf16le")
        .includes("[Melange")
    )
      return;
    memory.setBytes(buffer + 2 * length, Buffer.from(`${tag}\0`, "utf16le"));
    setTitle(window, buffer);
  };
}

export const windowTag = defineModule<{ frames: Frames }>({
  name: "WindowTag",
  doc: "Shows Melange's version in the window's title.",
  start({ frames, owned }) {
    let tagWindow: ((window: number) => void) | undefined;
    // The game makes a new window when its display changes.
    owned.use(
      frames.onUpdate.on((frame) => {
        if (frame % framesBetweenLooks !== 1) return;
        tagWindow ??= tagger();
        tagWindow(windowFromDC(frames.deviceContext));
      }),
    );
  },
});
