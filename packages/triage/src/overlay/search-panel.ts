import type { Ui } from "@melange/overlay/portable";
import type { SearchStatus } from "../methods.ts";
import type { Triage } from "../triage.ts";

function drawRound(ui: Ui, { round, roundsLeft, trying, total, needsRestart }: SearchStatus, triage: Triage): void {
  ui.text(`Round ${round} of about ${round - 1 + roundsLeft}`, { font: "heading" });
  ui.text(
    `${trying.length} of your ${total} mods are in use: ${trying.map(({ name }) => name).join(", ") || "none"}.`,
    { colour: "muted" },
  );
  ui.spacing();
  if (needsRestart)
    ui.text("A content mod changes in this round. Restart the game, and come back here.", { colour: "warning" });
  else ui.text("Play until you can tell. Is the problem still there?");
  ui.disabled(needsRestart, () => {
    if (ui.button("It is still there")) triage.answer(true);
    ui.sameLine();
    if (ui.button("It is gone")) triage.answer(false);
  });
}

function drawStart(ui: Ui, safeMode: boolean, triage: Triage): void {
  ui.text(
    "Something is wrong, and you do not know which mod does it? Melange tries half of them at a time, and you say " +
      "whether the problem is still there. You can restart the game meanwhile, and your switches are not touched.",
  );
  ui.disabled(!triage.canSearch, () => ui.button("Start the search", { kind: "primary" }) && triage.startSearch());
  ui.separator();
  if (ui.checkbox("Safe mode: play without any mods", safeMode) !== safeMode) triage.setSafeMode(!safeMode);
}

export function drawSearch(ui: Ui, triage: Triage): void {
  const { search, safeMode, trouble } = triage.status;
  if (trouble) ui.text(trouble, { colour: "error" });
  if (!search) {
    drawStart(ui, safeMode, triage);
    return;
  }
  const culprit = search.result?.culprits[0];
  if (search.result) ui.text(search.result.text, { font: "bold" });
  else drawRound(ui, search, triage);
  if (culprit && ui.button(`Switch off ${culprit.name}##culprit`, { kind: "primary" })) triage.finishSearch(true);
  ui.separator();
  ui.disabled(search.round === 1, () => ui.button("Undo my last answer") && triage.undo());
  ui.sameLine();
  if (ui.button("Stop, and use all my mods")) triage.finishSearch(false);
}
