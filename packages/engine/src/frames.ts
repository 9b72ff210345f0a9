import { Signal } from "@melange/core";
import { hookFunction, requestTurn } from "@melange/native";
import { swapBuffers } from "./bindings/index.ts";

/** The moment before each frame is presented. The three signals fire in this order; then the event loop turns. */
export class Frames {
  /** The number of the frame being presented, from 1. */
  count = 0;
  /** The `HDC` it is presented on. */
  deviceContext = 0;
  /** Work that draws nothing, such as mods' events and timers. */
  readonly onUpdate: Signal<[frame: number]> = new Signal();
  /** Drawing over the finished picture. */
  readonly onDraw: Signal<[frame: number]> = new Signal();
  /** Reading the picture as the player will see it. */
  readonly onPresent: Signal<[frame: number]> = new Signal();
  /** When the three began and ended, by `performance.now`. The clock is read only while someone listens. */
  readonly onTimed: Signal<[start: number, end: number]> = new Signal();

  /** For set-up that must not delay the game's start, or that needs its window. */
  onNextUpdate(listener: () => void): Disposable {
    const waiting = this.onUpdate.on(() => {
      waiting[Symbol.dispose]();
      listener();
    });
    return waiting;
  }

  hook(): Disposable {
    return hookFunction(swapBuffers, {
      onEnter: (call) => {
        const frame = ++this.count;
        this.deviceContext = call.arg(0);
        const start = this.onTimed.size > 0 ? performance.now() : 0;
        this.onUpdate.emit(frame);
        this.onDraw.emit(frame);
        this.onPresent.emit(frame);
        if (start > 0) this.onTimed.emit(start, performance.now());
        requestTurn();
      },
    });
  }
}
