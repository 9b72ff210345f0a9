import { apiLevel } from "@melange/core";

/** Why a mod is off. */
export type LoadProblem =
  | { readonly kind: "nested-folder"; readonly mod: string; readonly inner: string }
  | { readonly kind: "unreadable"; readonly mod: string; readonly detail: string }
  | { readonly kind: "bad-manifest"; readonly mod: string; readonly detail: string }
  | { readonly kind: "wrong-folder"; readonly mod: string; readonly id: string }
  | { readonly kind: "duplicate"; readonly mod: string; readonly other: string }
  | { readonly kind: "missing-entry" | "entry-outside"; readonly mod: string; readonly entry: string }
  | { readonly kind: "wrong-api-level"; readonly mod: string; readonly range: string }
  | { readonly kind: "switched-off"; readonly mod: string; readonly stateFile: string }
  | { readonly kind: "off-by-default"; readonly mod: string };

function causeAndCure(problem: LoadProblem): [cause: string, cure: string] {
  switch (problem.kind) {
    case "nested-folder":
      return [
        "its spice.json is one folder too deep",
        `Move the inner folder "${problem.inner}" up into the mods folder`,
      ];
    case "unreadable":
      return [
        `its files cannot be read (${problem.detail})`,
        "Close any program that holds them, and if the folder is a link, check that its target exists",
      ];
    case "bad-manifest":
      return [`its spice.json cannot be used: ${problem.detail}`, "Correct the file, or reinstall the mod"];
    case "wrong-folder":
      return [`its spice.json calls it "${problem.id}"`, `Rename its folder to "${problem.id}"`];
    case "duplicate":
      return [`the folder "${problem.other}" holds the same mod`, "Remove one of the two"];
    case "missing-entry":
      return [`its script "${problem.entry}" is missing`, "Reinstall it, or correct entry.client in its spice.json"];
    case "entry-outside":
      return [`its script "${problem.entry}" is a link that leads out of its folder`, "Put the file itself there"];
    case "wrong-api-level":
      return [
        `it needs Melange API ${problem.range}, and this Melange has ${apiLevel}`,
        "Update Melange, or install a version of the mod that fits",
      ];
    case "switched-off":
      return ["it was switched off", `To switch it on, set it to true under "enabled" in ${problem.stateFile}`];
    case "off-by-default":
      return ["it starts switched off", 'To switch it on, set "defaultEnabled" to true in its spice.json'];
  }
}

/** The reason and the next step, worded for the player. */
export function explain(problem: LoadProblem): string {
  const [cause, cure] = causeAndCure(problem);
  return `${problem.mod} is off because ${cause}. ${cure}.`;
}
