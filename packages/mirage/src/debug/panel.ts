import type { Colour, PanelDefinition } from "@melange/overlay/portable";
import type { DebugMessage, DebugMessages } from "./messages.ts";

const colours: Readonly<Record<string, Colour>> = { high: "error", medium: "warning", low: "accent" };

export function describeMessage({ severity, type, caller, text }: DebugMessage): string {
  return `GL ${type} (${severity}${caller && `; ${caller}`}): ${text}`;
}

/** Mirage/GL debug. */
export function debugPanel(messages: DebugMessages, describeState: () => string): PanelDefinition {
  return {
    id: "mirage.gl-debug",
    title: "Mirage/GL debug",
    size: [36, 20],
    draw(ui): void {
      ui.text(describeState(), { colour: "muted" });
      if (ui.button("Clear")) messages.clear();
      ui.sameLine();
      if (ui.button("Copy")) ui.copy(messages.all.map((each) => `${each.count} x ${describeMessage(each)}`).join("\n"));
      if (messages.unlisted > 0)
        ui.text(`${messages.unlisted} more came after the list was full.`, { colour: "warning" });
      if (messages.all.length === 0) {
        ui.text("No messages.");
        return;
      }
      const columns = [{ width: "fit" }, { width: "fit" }, {}] as const;
      ui.table("messages", columns, messages.all, ({ severity, count, text, type, caller }, column) => {
        if (column === 0) ui.badge(severity, colours[severity] ?? "muted");
        if (column === 1) ui.text(`${count} ×`);
        if (column < 2) return;
        ui.text(text, { wrap: true });
        ui.text(caller ? `${type}; ${caller}` : type, { colour: "muted" });
      });
    },
  };
}
