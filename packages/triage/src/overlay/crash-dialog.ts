import type { DialogDefinition } from "@melange/overlay/portable";
import type { CrashOffer } from "../methods.ts";
import type { Triage } from "../triage.ts";

export function crashDialog({ text, suspect }: CrashOffer, triage: Triage, showSearch: () => void): DialogDefinition {
  return {
    title: "Was it a mod?",
    width: 32,
    cancel: () => triage.afterCrash("carry-on"),
    draw(ui): void {
      ui.text(text);
      ui.spacing();
      if (suspect && ui.button(`Switch off ${suspect.name}##suspect`, { kind: "primary", initialFocus: true })) {
        triage.afterCrash("without-suspect");
      } else if (ui.button("Play without any mods")) triage.afterCrash("without-mods");
      else if (ui.button("Find the broken mod")) {
        triage.afterCrash("search");
        showSearch();
      } else if (ui.button("Carry on with all mods", { initialFocus: !suspect })) triage.afterCrash("carry-on");
    },
  };
}
