import { type Channel, type Command, implement, sendOnChange, supply } from "@melange/core";
import type { Thumper } from "@melange/thumper";
import { type TriageStatus, triageChannels, triageMethods } from "./methods.ts";
import type { Triage } from "./triage.ts";

export function serveTriage(open: () => Triage, thumper: Thumper): { commands: Command[]; channels: Channel[] } {
  const after = (change: (triage: Triage) => void): TriageStatus => {
    const triage = open();
    change(triage);
    return triage.status;
  };
  return {
    commands: implement(triageMethods, {
      "triage.status": () => open().status,
      "triage.afterCrash": ({ choice }) => after((triage) => triage.afterCrash(choice)),
      "triage.safeMode": ({ on }) => after((triage) => triage.setSafeMode(on)),
      "triage.search": () => after((triage) => triage.startSearch()),
      "triage.answer": ({ broken }) => after((triage) => triage.answer(broken)),
      "triage.undo": () => after((triage) => triage.undo()),
      "triage.finish": ({ switchOff }) => after((triage) => triage.finishSearch(switchOff)),
    }),
    channels: supply(triageChannels, {
      triage(_, feed): void {
        const triage = open();
        sendOnChange(feed, [triage.onChange, thumper.onChange], () => triage.status);
      },
    }),
  };
}
