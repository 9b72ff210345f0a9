import { defineModule } from "@melange/core";
import type { Frames } from "@melange/engine";
import { HookError, hookFunction, i32, win32 } from "@melange/native";
import { Controllers } from "./controllers.ts";
import { DirectInput } from "./direct-input.ts";
import type { Input } from "./portable/input.ts";
import { subclass } from "./window-procedure.ts";

const setCursorPos = {
  dll: "USER32.dll",
  import: "SetCursorPos",
  convention: "stdcall",
  params: [i32, i32],
  returns: i32,
} as const;
/** A new window can get the device context of the one it replaces. */
const framesPerWindowCheck = 64;

const windowFromDC = win32<[number], number>("user32", "uintptr_t __stdcall WindowFromDC(uintptr_t)");

/** The game moves the cursor to the middle of its window each frame. */
function freeCursor(): Disposable | undefined {
  try {
    return hookFunction(setCursorPos, { onEnter: (call) => call.skip(1) });
  } catch (error) {
    if (error instanceof HookError && error.problem === "no-import") return undefined;
    throw error;
  }
}

export const inputModule = defineModule<{ frames: Frames; input: Input }>({
  name: "Input",
  doc: "Gives the keyboard, the mouse and controllers to the overlay and to hotkeys, and keeps from the game what they take.",
  start({ frames, input, log, owned }) {
    const controllers = owned.use(new Controllers(input, log));
    let procedure: Disposable | undefined;
    let cursor: Disposable | undefined;
    let deviceContext = 0;
    owned.use(new DirectInput(input));
    owned.defer(() => {
      procedure?.[Symbol.dispose]();
      cursor?.[Symbol.dispose]();
      input.window = 0;
      input.capture(false);
    });

    const followWindow = (): void => {
      deviceContext = frames.deviceContext;
      const window = windowFromDC(deviceContext);
      if (window === 0 || window === input.window) return;
      procedure?.[Symbol.dispose]();
      procedure = subclass(window, input, () => controllers.probeAll());
      input.window = window;
      input.onWindow.emit(window);
    };
    owned.use(
      input.onCapture.on((captured) => {
        cursor?.[Symbol.dispose]();
        cursor = captured ? freeCursor() : undefined;
        if (captured) controllers.probeAll();
      }),
    );
    owned.use(
      frames.onUpdate.on((frame) => {
        if (frames.deviceContext !== deviceContext || frame % framesPerWindowCheck === 0) followWindow();
        controllers.update(frame);
        input.hotkeys.runPending();
      }),
    );
  },
});
