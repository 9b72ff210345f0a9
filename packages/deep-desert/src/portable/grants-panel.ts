import type { Colour, PanelDefinition, Ui } from "@melange/overlay/portable";
import type { Mod, Standing, Thumper } from "@melange/thumper";
import type { Consent } from "./consent.ts";

const badges: Record<Standing, readonly [string, Colour]> = {
  "not-needed": ["Sandboxed", "muted"],
  unasked: ["Not asked yet", "muted"],
  changed: ["Changed since allowed", "warning"],
  refused: ["Sandboxed", "good"],
  granted: ["Allowed", "error"],
  automatic: ["Allowed unasked", "error"],
};

const columns = [{ title: "Mod" }, ...["Access", "Answered", ""].map((title) => ({ title, width: "fit" as const }))];

/** Thumper/Deep Desert: every mod that asks, and the player's answer. */
export function grantsPanel(thumper: Thumper, consent: Consent): PanelDefinition {
  function cell(ui: Ui, mod: Mod, column: number): void {
    if (column === 0) ui.text(mod.active ? mod.name : `${mod.name} (off)`, mod.active ? {} : { colour: "muted" });
    else if (column === 1) ui.badge(...badges[mod.standing]);
    else if (column === 2) ui.text(thumper.answeredAt(mod.id)?.slice(0, 10) ?? "", { colour: "muted" });
    else if (mod.deepDesert.granted) {
      if (ui.button("Revoke", { kind: "small" })) thumper.answer(mod.id, false);
    } else if (ui.button("Allow...", { kind: "small" })) consent.ask(mod.id);
  }

  return {
    id: "thumper.deep-desert",
    title: "Thumper/Deep Desert",
    size: [34, 14],
    draw(ui): void {
      ui.text("A mod with Deep Desert runs outside the sandbox, and can do all that any program can on this PC.");
      ui.spacing();
      const asking = thumper.mods.filter(({ deepDesert, state }) => deepDesert.declared && state !== "incompatible");
      if (asking.length === 0) ui.text("None of your mods asks for it.", { colour: "muted" });
      else ui.table("grants", columns, asking, (mod, column) => cell(ui, mod, column));
      if (asking.some(({ standing }) => standing === "automatic")) {
        ui.text("AutoGrantDeepDesert is on in Melange.ini, so mods get it without asking.", { colour: "warning" });
      }
      if (thumper.trouble) ui.text(thumper.trouble, { colour: "error" });
    },
  };
}
