import { apiLevel } from "@melange/core";

/** What is wrong with a folder, whatever other mods there are. */
export type FolderProblem =
  | { readonly kind: "nested-folder"; readonly inner: string }
  | { readonly kind: "misnamed-manifest"; readonly file: string }
  | { readonly kind: "unreadable" | "bad-manifest"; readonly detail: string }
  | { readonly kind: "later-format" }
  | { readonly kind: "wrong-api-level"; readonly range: string }
  | { readonly kind: "wrong-folder"; readonly id: string }
  | { readonly kind: "duplicate"; readonly other: string }
  | { readonly kind: "missing-entry" | "entry-outside"; readonly key: string; readonly entry: string };

/** Why a mod is off. */
export type LoadProblem =
  | FolderProblem
  | { readonly kind: "missing-dependency"; readonly needs: string; readonly range: string }
  | { readonly kind: "wrong-dependency"; readonly needs: string; readonly range: string; readonly have: string }
  | { readonly kind: "dependency-off" | "dependency-blocked"; readonly needs: string }
  | { readonly kind: "conflict"; readonly other: string }
  | { readonly kind: "claimed"; readonly what: string; readonly other: string }
  | { readonly kind: "panel-full"; readonly others: readonly string[] }
  | { readonly kind: "too-many-maps"; readonly most: number }
  | { readonly kind: "not-built"; readonly file: string }
  | { readonly kind: "bad-maps"; readonly detail: string }
  | { readonly kind: "cycle"; readonly members: readonly string[] }
  | { readonly kind: "importer-off"; readonly importer: string }
  | { readonly kind: "suspended"; readonly why: keyof typeof suspensions }
  | { readonly kind: "switched-off" };

const suspensions = {
  crash: ["the game went down last time", "Answer the question about that crash"],
  "safe-mode": ["safe mode is on", "End it under Troubleshoot"],
  search: ["the search for a broken mod leaves it out just now", "Finish or stop that under Troubleshoot"],
} as const;

const maxCycleShown = 12;

type Wording = readonly [cause: string, cure: string];

/** `cause` follows "is off because", and `cure` is a sentence without its full stop. */
export function causeAndCure(problem: LoadProblem): Wording {
  switch (problem.kind) {
    case "nested-folder":
      return [
        "its spice.json is one folder too deep",
        `Move the inner folder "${problem.inner}" up into the mods folder`,
      ];
    case "misnamed-manifest":
      return [
        `its spice.json was saved as "${problem.file}"`,
        "Turn on View > File name extensions in Explorer, and rename it to spice.json",
      ];
    case "unreadable":
      return [
        `its files cannot be read (${problem.detail})`,
        "Close any program that holds them, and if the folder is a link, check that its target exists",
      ];
    case "bad-manifest":
      return [`its spice.json cannot be used: ${problem.detail}`, "Correct the file, or reinstall the mod"];
    case "later-format":
      return ["its spice.json has a spiceVersion that only a later Melange can read", "Update Melange"];
    case "wrong-api-level":
      return [
        `it needs Melange API ${problem.range}, and this Melange has ${apiLevel}`,
        "Update Melange, or install a version of the mod that fits",
      ];
    case "wrong-folder":
      return [`its spice.json calls it "${problem.id}"`, `Rename its folder to "${problem.id}"`];
    case "duplicate":
      return [`the folder "${problem.other}" holds the same mod`, "Remove one of the two"];
    case "missing-entry":
      return [`its script "${problem.entry}" is missing`, `Reinstall it, or correct ${problem.key} in its spice.json`];
    case "entry-outside":
      return [`its script "${problem.entry}" is a link that leads out of its folder`, "Put the file itself there"];
    case "missing-dependency":
      return [
        `it needs ${`${problem.needs} ${problem.range}`.trim()}, which is not installed`,
        `Install ${problem.needs}`,
      ];
    case "wrong-dependency":
      return [
        `it needs ${problem.needs} ${problem.range}, and you have ${problem.have}`,
        `Install a version of ${problem.needs} that fits`,
      ];
    case "dependency-off":
      return [`it needs ${problem.needs}, which is switched off`, `Switch ${problem.needs} on`];
    case "dependency-blocked":
      return [`it needs ${problem.needs}, and ${problem.needs} is blocked`, `See to ${problem.needs} first`];
    case "conflict":
      return [`it conflicts with ${problem.other}`, "Switch one of the two off"];
    case "claimed":
      return [`${problem.other}, which loads earlier, already has ${problem.what}`, "Switch one of the two off"];
    case "panel-full":
      return [
        `the weapon panel has three free cells, and too few are left after ${problem.others.join(" and ")}`,
        "Switch one of these mods off",
      ];
    case "too-many-maps":
      return [`its maps would bring those of all mods to over ${problem.most}`, "Switch another pack off"];
    case "not-built":
      return [
        `its maps are not built (${problem.file} is missing)`,
        "Press Build beside it in Erg, the map editor in Oasis, or install it again",
      ];
    case "bad-maps":
      return [`its maps are refused: ${problem.detail}`, "Then switch it off and on"];
    case "cycle": {
      const { members } = problem;
      const shown = members.length > maxCycleShown ? [...members.slice(0, maxCycleShown), "..."] : members;
      return [
        `it is part of a dependency cycle (${[...shown, members[0]].join(" -> ")}), in which none can load first`,
        "Switch one of them off, or tell their authors",
      ];
    }
    case "importer-off":
      return [`${problem.importer}, which made it, is switched off`, `Switch ${problem.importer} on`];
    case "suspended":
      return suspensions[problem.why];
    case "switched-off":
      return ["it is switched off", "To use it, switch it on under Thumper > Mods"];
  }
}

/** The reason and the next step, worded for the player. The mods of a cycle share one text. */
export function explain(mod: string, problem: LoadProblem): string {
  const [cause, cure] = causeAndCure(problem);
  return `${problem.kind === "cycle" ? "This mod" : mod} is off because ${cause}. ${cure}.`;
}
