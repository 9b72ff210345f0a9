import { SchemeEntry, schemeLookUp } from "@melange/engine";
import { allocate, allocateText, hookInstruction, memory } from "@melange/native";
import type { Fix } from "../fixes.ts";

function listOfUnknownStyle(): number {
  const entry = SchemeEntry.at(memory, allocate(SchemeEntry.size));
  entry.name = allocateText("Unknown game style");
  const list = allocate(4);
  memory.setU32(list, entry.address);
  return list;
}

/** The host's code is an index into our own game styles, and the game only logs that it is out of range. */
export function fixSchemeCode({ owned, steppedIn }: Fix): void {
  let unknownStyle: number | undefined;
  owned.use(
    hookInstruction(schemeLookUp, (cpu) => {
      const [code, count] = [cpu.edi, memory.i32(cpu.esp + schemeLookUp.countOnStack)];
      if (code >= 1 && code <= count) return;
      unknownStyle ??= listOfUnknownStyle();
      cpu.esi = unknownStyle;
      cpu.edi = 1;
      steppedIn(() => `the host's game style is number ${code} of ${count} here, so it shows as "Unknown game style".`);
    }),
  );
}
