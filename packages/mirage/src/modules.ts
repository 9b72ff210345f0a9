import { defineModule } from "@melange/core";
import type { Frames } from "@melange/engine";
import { paintFrame } from "@melange/gl";
import type { Canvas } from "@melange/gl/portable";
import type { Notices } from "./portable/index.ts";

export const screenNotices = defineModule<{ frames: Frames; notices: Notices; top(): number }>({
  name: "Notices",
  doc: "Shows Melange's messages to the player at the top of the window.",
  start({ frames, notices, top, owned }) {
    const paint = (canvas: Canvas): void => notices.paint(canvas, top());
    owned.use(
      frames.onDraw.on(() => {
        if (!notices.empty) paintFrame(frames.deviceContext, paint);
      }),
    );
  },
});
