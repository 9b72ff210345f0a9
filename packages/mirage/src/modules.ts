import { defineModule } from "@melange/core";
import type { Frames } from "@melange/engine";
import { paintFrame } from "@melange/gl";
import type { Canvas } from "@melange/gl/portable";
import type { Namespace } from "@melange/sandbox";
import { Hud, type Notices } from "./portable/index.ts";

export const mirageDraw = defineModule<{ frames: Frames; addNamespace: (namespace: Namespace) => Disposable }>({
  name: "MirageDraw",
  doc: "Lets mods draw lines, rectangles and text over the game.",
  start({ frames, addNamespace, log, owned }) {
    const hud = new Hud(log);
    const present = (paint: (canvas: Canvas) => void): void => paintFrame(frames.deviceContext, paint);
    owned.use(addNamespace(hud.namespace));
    owned.use(frames.onDraw.on(() => hud.frame(present)));
  },
});

/** Start it after `mirageDraw`, so that no mod can cover a notice. */
export const screenNotices = defineModule<{ frames: Frames; notices: Notices }>({
  name: "Notices",
  doc: "Shows Melange's messages to the player at the top of the window.",
  start({ frames, notices, owned }) {
    const paint = (canvas: Canvas): void => notices.paint(canvas);
    owned.use(
      frames.onDraw.on(() => {
        if (!notices.empty) paintFrame(frames.deviceContext, paint);
      }),
    );
  },
});
