import { CommandError, defineCommand, defineModule } from "@melange/core";
import { resyncMouse, sceneTargetSites } from "@melange/engine";
import { windowSize } from "@melange/gl";
import { object, picklist } from "valibot";
import { Chore } from "../graphics/portable/chore.ts";
import { describeSize } from "../graphics/portable/limits.ts";
import { type DisplaySettings, displaySettings } from "../graphics/portable/settings.ts";
import { fallbackTeller, type GraphicsNeeds, requireSites, withdrawLater } from "../graphics/run-part.ts";
import { Fullscreen } from "./fullscreen.ts";
import { GameWindow, monitorOf } from "./game-window.ts";

const exclusiveAdvice =
  "The game is in its own exclusive fullscreen, so Melange's stays off. To use it, remove /FS from local.cfg and restart.";

export const display = defineModule<GraphicsNeeds, DisplaySettings>({
  name: "Display",
  settings: displaySettings,
  start(context) {
    const { commands, frames, graphics, ini, overlay, targets, settings, log, owned } = context;
    requireSites(context, sceneTargetSites);
    const findWindow = (): GameWindow => new GameWindow(frames.deviceContext);
    const fullscreen = new Fullscreen(findWindow, targets, ({ handle }) => {
      resyncMouse(handle);
      // What fits in one size may not in another.
      graphics.requests.onChange.emit();
      log.info(describe());
    });
    const describe = (): string =>
      `${fullscreen.on ? "Fullscreen" : "In a window"} at ${describeSize(windowSize(frames.deviceContext))}`;

    const tell = fallbackTeller(overlay, log, "Fullscreen");
    const chore = new Chore(frames.onPresent, (frame) => {
      const progress = fullscreen.step(frame);
      if (progress === "busy") return progress;
      const refused = fullscreen.wanted && !fullscreen.on;
      if (refused) log.warn(exclusiveAdvice);
      fullscreen.wanted = fullscreen.on;
      if (!graphics.supersample) tell(targets.fallback);
      return progress;
    });
    owned.use(chore);
    fullscreen.wanted = settings.Fullscreen;
    if (fullscreen.wanted) chore.wake();

    /** False if it is refused. */
    function want(on: boolean): boolean {
      if (on && fullscreen.exclusive) return false;
      fullscreen.wanted = on;
      ini.set(displaySettings, "Fullscreen", on);
      chore.wake();
      return true;
    }

    function toggle(): void {
      if (!want(!fullscreen.wanted)) overlay.toast({ title: "Fullscreen", text: exclusiveAdvice, kind: "warning" });
    }

    graphics.fullscreen = {
      toggle,
      get wanted(): boolean {
        return fullscreen.wanted;
      },
      get summary(): string {
        return describe();
      },
    };
    owned.defer(() => {
      graphics.fullscreen = undefined;
      fullscreen.wanted = false;
      withdrawLater(context, () => fullscreen.step(frames.count));
    });
    const checked = (): boolean => fullscreen.wanted;
    owned.use(overlay.menuItem({ path: "View/Fullscreen", hotkey: settings.Hotkey, checked, run: toggle }));

    async function report(): Promise<object> {
      if (!findWindow().minimised) await chore.settled();
      const { rect } = findWindow().look;
      const { viewport = null, scene = null } = targets.current ?? {};
      const info = {
        ...{ fullscreen: fullscreen.on, wanted: fullscreen.wanted, exclusive: fullscreen.exclusive },
        ...{ window: rect, client: windowSize(frames.deviceContext), monitor: monitorOf(rect).whole, viewport, scene },
      };
      log.info(`${describe()}${scene ? `, drawn at ${describeSize(scene)}` : ""}`, info);
      return info;
    }

    const verbs = [
      defineCommand({
        name: "display.fullscreen",
        summary: "Switches borderless fullscreen and saves that. It answers as display.info does, once that is drawn.",
        params: object({ state: picklist(["0", "1", "toggle"]) }),
        words: ["state"],
        run({ state }) {
          if (!want(state === "toggle" ? !fullscreen.wanted : state === "1")) throw new CommandError(exclusiveAdvice);
          return report();
        },
      }),
      defineCommand({
        name: "display.info",
        summary: "Logs and gives the sizes of the window, its monitor, the viewport and the scene.",
        run: report,
      }),
    ];
    for (const verb of verbs) owned.use(commands.register(verb));
  },
});
