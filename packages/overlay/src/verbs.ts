import { type Command, CommandError, defineCommand } from "@melange/core";
import type { Input } from "@melange/input";
import { object, string } from "valibot";
import type { PlacedWidget } from "./imgui/locator.ts";
import type { Mode, Overlay } from "./portable/overlay.ts";

/** None of them presses anything: only the player answers a dialog. */
export function overlayVerbs(overlay: Overlay, input: Input, locate: () => Promise<PlacedWidget[]> | []): Command[] {
  const switchTo = (name: string, summary: string, next: () => Mode): Command =>
    defineCommand({
      name: `overlay.${name}`,
      summary,
      run() {
        overlay.mode = next();
        return overlay.mode;
      },
    });
  return [
    switchTo("show", "Shows the overlay and gives it the input.", () => "shown"),
    switchTo("hide", "Hides the overlay.", () => "hidden"),
    switchTo("toggle", "Shows or hides the overlay.", () => (overlay.mode === "hidden" ? "shown" : "hidden")),
    switchTo("passthrough", "Shows the overlay and leaves the input to the game.", () => "passthrough"),
    defineCommand({
      name: "overlay.open",
      summary: "Shows the overlay with a panel in front, named by its id or title.",
      params: object({ panel: string() }),
      words: ["panel"],
      run({ panel }) {
        const names = (name: string): boolean => name.toLowerCase() === panel.toLowerCase();
        const found = [...overlay.panels].find(({ definition }) => names(definition.id) || names(definition.title));
        if (!found) throw new CommandError(`There is no panel "${panel}". "overlay.stats" lists them.`);
        overlay.setOpen(found.definition.id, true);
        overlay.mode = "shown";
      },
    }),
    defineCommand({
      name: "overlay.stats",
      summary: "The overlay's mode, whether it has the input, and its panels, dialogs and toasts.",
      run: () => ({
        mode: overlay.mode,
        captured: input.captured,
        panels: [...overlay.panels].map(({ definition }) => ({
          id: definition.id,
          title: definition.title,
          open: overlay.isOpen(definition),
        })),
        dialogs: [...overlay.dialogs].map(({ definition }) => definition.title),
        toasts: [...overlay.toasts].map(({ title, text }) => ({ title, text })),
      }),
    }),
    defineCommand({
      name: "overlay.widgets",
      summary: "Each widget of the next frame, with its label, value and place.",
      run: locate,
    }),
  ];
}
