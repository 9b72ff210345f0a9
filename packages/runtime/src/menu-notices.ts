import { disposable } from "@melange/core";
import type { Engine } from "@melange/engine";
import type { Notice, Notices } from "@melange/mirage";

/** Where scenes cannot be told apart, a notice goes by itself rather than stay over a match. */
const framesWithoutScenes = 900;

/** Notices that stay up in the menu and the lobby, and step aside for each match. */
export function createMenuNotices(
  notices: Notices,
  { frames, scenes }: Pick<Engine, "frames" | "scenes">,
): { show(notice: Notice): Disposable } {
  return {
    show(notice): Disposable {
      const lastFrame = frames.count + framesWithoutScenes;
      let shown: Disposable | undefined;
      const hide = (): void => {
        shown?.[Symbol.dispose]();
        shown = undefined;
      };
      const following = frames.onUpdate.on((frame) => {
        if (scenes.current === "menu" || (scenes.current === "boot" && frame <= lastFrame))
          shown ??= notices.show(notice);
        else hide();
      });
      return disposable(() => {
        following[Symbol.dispose]();
        hide();
      });
    },
  };
}
