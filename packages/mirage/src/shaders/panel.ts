import type { Column, PanelDefinition, Ui } from "@melange/overlay/portable";
import { fxaaObstacle, isFxaaOn, setFxaa } from "./fxaa.ts";
import { keyOf, labelOf } from "./portable/names.ts";
import { describeProblem } from "./portable/problems.ts";
import type { Slider, Sliders } from "./portable/sliders.ts";
import type { ProgramRow, ShaderMods } from "./shader-mods.ts";

/** Walking the engine's list costs too much for every frame. */
const framesPerLook = 20;
const problemColours = { error: "error", warning: "warning", note: "muted" } as const;
const programColumns: Column[] = [{ title: "Program", width: 2 }, { title: "Source" }, { title: "GLSL" }];
const sliderColumns: Column[] = [{ width: 1 }, { width: 1 }, { width: "fit" }];

const isPlain = ({ failed, editedBy, glsl }: ProgramRow): boolean => !failed && editedBy.length === 0 && !glsl;

function drawValues(ui: Ui, sliders: Sliders, slider: Slider): void {
  const { row } = slider;
  const values = [...slider.values];
  const slide = (value: number, index: number): number => {
    ui.nextWidth(0);
    return ui.sliderFloat(`##${row.name}${values.length > 1 ? `.${"xyzw"[index]}` : ""}`, value, row.min, row.max);
  };
  // A colour picker would cut off a tint that goes past white.
  const fitsPicker = row.type === "color" && row.min >= 0 && row.max <= 1;
  if (fitsPicker) ui.nextWidth(0);
  const edited = fitsPicker ? ui.colourEdit(`##${row.name}`, values) : values.map(slide);
  if (edited.some((value, index) => Math.fround(value) !== values[index])) sliders.set(slider, edited);
}

function drawSliders(ui: Ui, sliders: Sliders): void {
  const sections = Map.groupBy(sliders.all, ({ row, mods }) => `${mods.at(-1)}: ${row.file}:${row.pattern}`);
  for (const [title, rows] of sections) {
    if (!ui.collapsingHeader(title, { open: sections.size <= 2 })) continue;
    ui.table(title, sliderColumns, rows, (slider, column) => {
      if (column === 0) {
        ui.text(slider.row.label, { wrap: true });
        ui.tooltip(slider.row.name);
      } else if (column === 1) {
        drawValues(ui, sliders, slider);
      } else {
        ui.disabled(
          !slider.isSet,
          () => ui.button(`Reset##${slider.row.name}`, { kind: "small" }) && sliders.reset(slider),
        );
      }
    });
  }
}

export class ShadersPanel implements PanelDefinition {
  readonly id = "mirage.shaders";
  readonly title = "Mirage/Shaders";
  readonly size = [44, 34] as const;
  readonly #shaders: ShaderMods;
  #rows: ProgramRow[] = [];
  #fxaaObstacle: string | undefined;
  #framesToLook = 0;

  constructor(shaders: ShaderMods) {
    this.#shaders = shaders;
  }

  draw(ui: Ui): void {
    const { library } = this.#shaders;
    if (this.#framesToLook-- <= 0) {
      this.#rows = this.#shaders.rows().sort((one, other) => Number(isPlain(one)) - Number(isPlain(other)));
      this.#fxaaObstacle = fxaaObstacle();
      this.#framesToLook = framesPerLook;
    }
    if (ui.button("Reload all")) void this.#shaders.reload();
    ui.sameLine();
    const fxaa = isFxaaOn();
    ui.disabled(!fxaa && this.#fxaaObstacle !== undefined, () => ui.checkbox("FXAA", fxaa) !== fxaa && setFxaa(!fxaa));
    if (this.#fxaaObstacle) ui.text(this.#fxaaObstacle, { colour: "muted" });
    if (library.mods.length === 0) ui.text("No mod that is on has shader files.", { colour: "muted" });

    for (const problem of library.problems.current)
      ui.text(describeProblem(problem), { colour: problemColours[problem.level] });
    this.#drawUnusedReplacements(ui);
    drawSliders(ui, library.sliders);
    if (!ui.collapsingHeader("Programs", { open: true })) return;
    ui.table("programs", programColumns, this.#rows, (row, column) => {
      if (column === 0) ui.text(labelOf(row));
      else if (column === 2) this.#drawGlsl(ui, row);
      else if (row.failed) ui.badge("failed", "error");
      else if (row.editedBy.length === 0) ui.text("the game's", { colour: "muted" });
      else ui.text(row.editedBy.join(", ").replace(/^builtin$/, "FXAA fix"));
    });
  }

  #drawUnusedReplacements(ui: Ui): void {
    const { all } = this.#shaders.library.replacements;
    const made = new Set(this.#rows.map(keyOf));
    for (const replacement of all.filter((each) => !made.has(keyOf(each)))) {
      const { mod, name } = replacement;
      ui.text(`${mod.id}: ${name} waits: the game has not made ${labelOf(replacement)}.`, { colour: "muted" });
    }
  }

  #drawGlsl(ui: Ui, row: ProgramRow): void {
    const { replacements } = this.#shaders.library;
    const replacement = replacements.find(row);
    if (!replacement) return;
    const state = replacements.stateOf(replacement);
    const label = `${replacement.mod.id}${state === "paused" ? " (paused)" : ""}##glsl ${row.entry}`;
    if (ui.checkbox(label, state !== "off") !== (state !== "off"))
      replacements.setEnabled(replacement, state === "off");
  }
}
