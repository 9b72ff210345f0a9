import type { PanelDefinition, Ui } from "@melange/overlay/portable";
import { effectStages } from "./definition.ts";
import type { Effect } from "./effect.ts";
import type { Param } from "./param.ts";
import { goneProblem, type Stack } from "./stack.ts";

const captions = { PostWorld: "The world, under the HUD (PostWorld)", Final: "The whole frame (Final)" };
const columns = [{ width: "fit" }, { width: 1 }, { width: "fit" }, { width: "fit" }, { width: "fit" }] as const;
const paramColumns = [{ width: 2 }, { width: 3 }, { width: "fit" }] as const;
const badges = { failed: "error", skipped: "warning", preparing: "muted" } as const;

/** The components after the player's edit, or undefined if there was none. */
function edit(ui: Ui, { definition: { type, min, max }, values, size }: Param): readonly number[] | undefined {
  const before = Array.from(values.subarray(0, size));
  let after: readonly number[];
  if (type === "color") {
    ui.nextWidth(0);
    after = ui.colourEdit("##value", before);
  } else if (type === "bool") {
    const on = Math.round(before[0] as number) !== 0;
    return ui.checkbox("##value", on) === on ? undefined : [+!on];
  } else {
    after = before.map((value, index) => {
      ui.nextWidth(0);
      const label = `##${"xyz"[index]}`;
      if (type !== "int") return ui.sliderFloat(label, value, min, max);
      const whole = ui.sliderInt(label, Math.round(value), Math.round(min), Math.round(max));
      return whole === Math.round(value) ? value : whole;
    });
  }
  return after.some((value, index) => Math.fround(value) !== before[index]) ? after : undefined;
}

function drawParams(ui: Ui, stack: Stack, effect: Effect): void {
  const shown = effect.params.filter(({ definition }) => !definition.hidden);
  if (shown.length === 0) return;
  ui.table("params", paramColumns, shown, (param, column) => {
    if (column === 0) {
      ui.text(param.definition.label, { wrap: true });
    } else if (column === 1) {
      const values = edit(ui, param);
      if (values) stack.setParam(effect, param, values);
    } else {
      ui.disabled(!param.isSaved, () => ui.button("Reset", { kind: "small" }) && stack.resetParam(effect, param));
    }
  });
}

function drawDetails(ui: Ui, stack: Stack, effect: Effect): void {
  ui.nextWidth(7);
  const order = ui.inputNumber("Order", effect.order, { integer: true });
  if (order !== effect.order) stack.setOrder(effect, order | 0);
  if (effect.files) {
    ui.sameLine();
    if (ui.button("Reload")) stack.reload(effect);
  }
  ui.sameLine();
  ui.text(effect.id, { colour: "muted" });
  drawParams(ui, stack, effect);
}

function drawState(ui: Ui, { state, gpuMs }: Effect): void {
  if (state === "running") ui.text(gpuMs === undefined ? "" : `${gpuMs.toFixed(2)} ms`, { colour: "muted" });
  else if (state !== "off") ui.badge(state, badges[state]);
}

/** Mirage/Post-FX. */
export function postFxPanel(stack: Stack): PanelDefinition {
  const unfolded = new Set<string>();

  function drawEffect(ui: Ui, effect: Effect, line: readonly Effect[]): void {
    const open = unfolded.has(effect.id);
    const mover = (label: string, by: -1 | 1): void =>
      ui.disabled(
        !line[line.indexOf(effect) + by],
        () => ui.button(label, { kind: "small" }) && stack.move(effect, by),
      );
    ui.table("row", columns, [effect], (_, column) => {
      if (column === 0) {
        stack.setEnabled(effect, ui.checkbox("##on", effect.enabled));
      } else if (column === 1) {
        if (ui.selectable(effect.title.replaceAll("##", "#"), open) && !unfolded.delete(effect.id))
          unfolded.add(effect.id);
        ui.tooltip(`${effect.id}. Click for its settings.`);
      } else if (column === 2) drawState(ui, effect);
      else if (column === 3) mover("Up", -1);
      else mover("Down", 1);
    });
    ui.indent(() => {
      const trouble = effect.problem ?? (effect.enabled ? effect.skipped : undefined);
      if (trouble) ui.text(trouble, { colour: effect.failed ? "error" : "warning" });
      if (open) for (const note of effect.notes) ui.text(note, { colour: "warning" });
      else if (effect.enabled && effect.notes.size > 0) ui.text("It has notes: click its name.", { colour: "muted" });
      if (effect.problem === goneProblem) ui.button("Forget it") && stack.forget(effect);
      else if (open) drawDetails(ui, stack, effect);
    });
  }

  return {
    id: "mirage.postfx",
    title: "Mirage/Post-FX",
    size: [32, 36],
    draw(ui): void {
      stack.browse();
      stack.askForTimes();
      const bypass = !ui.checkbox("Enabled", !stack.bypass);
      if (bypass !== stack.bypass) stack.bypass = bypass;
      ui.sameLine();
      stack.compare = ui.checkbox("Split compare", stack.compare);
      ui.tooltip("Shows the left half of the picture without the effects.");
      ui.sameLine();
      if (ui.button("Reload all")) stack.reload();
      if (stack.effects.length === 0) {
        ui.text("No mod in use has effects. Mirage Samples, under Thumper > Mods, has five.", {
          colour: "muted",
        });
      }
      for (const stage of effectStages) {
        const line = stack.effects.filter((effect) => effect.stage === stage);
        if (line.length > 0) ui.separator(captions[stage]);
        for (const effect of line) ui.scope(effect.id, () => drawEffect(ui, effect, line));
      }
    },
  };
}
