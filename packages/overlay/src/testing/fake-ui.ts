import type * as ui from "../portable/ui.ts";

export interface Widget {
  readonly kind: string;
  /** As given, `##` and all. For text, the text. */
  readonly label: string;
  /** The scopes, trees, tabs and table rows around it, outermost first. */
  readonly within: readonly string[];
  readonly disabled: boolean;
  readonly value?: unknown;
  readonly options?: unknown;
}

interface Action {
  readonly label: string;
  readonly within: string | undefined;
  readonly value: unknown;
}

const submitted = Symbol("submitted");
const shown = (label: string): string => label.split("##")[0] ?? "";

/** Records what is drawn, and plays the player. Every header, tree and tab is open. */
export class FakeUi implements ui.Ui {
  widgets: Widget[] = [];
  clipboard = "";
  #within: readonly string[] = [];
  #disabled = false;
  #action: Action | undefined;
  #edited = false;
  readonly #draw: (ui: ui.Ui) => void;

  /** `draw` draws one frame. */
  constructor(draw: (ui: ui.Ui) => void) {
    this.#draw = draw;
  }

  /** Draws a frame and gives what a player can read on it, a line per widget. */
  frame(): string {
    this.widgets = [];
    this.#within = [];
    this.#disabled = false;
    this.#draw(this);
    return this.widgets.flatMap(({ label }) => shown(label) || []).join("\n");
  }

  /** The first widget of the last frame with this label, whole or as shown. */
  find(label: string, within?: string): Widget | undefined {
    return this.widgets.find((widget) => matches(widget, label, within));
  }

  /** Clicks a button, row or checkbox, then draws the frame after. It throws if there is none that can be used. */
  click(label: string, within?: string): string {
    return this.set(label, undefined, within);
  }

  /** Gives a widget a new value, as `click` does. */
  set(label: string, value: unknown, within?: string): string {
    this.#action = { label, within, value };
    const seen = this.frame();
    const missed = this.#action;
    this.#action = undefined;
    if (missed) throw new Error(`No usable widget is labelled "${label}". The frame shows:\n${seen}`);
    return this.frame();
  }

  /** Types into a text field and presses Enter. */
  submit(label: string, text: string): string {
    return this.set(label, { [submitted]: text });
  }

  text(text: string, style?: ui.TextStyle): void {
    this.#record("text", text, undefined, style);
  }

  badge(text: string, colour: ui.Colour): void {
    this.#record("badge", text, undefined, { colour });
  }

  separator(caption = ""): void {
    this.#record("separator", caption);
  }

  sameLine(): void {
    this.#record("sameLine", "");
  }

  spacing(): void {
    this.#record("spacing", "");
  }

  tooltip(text: string): void {
    this.#record("tooltip", text);
  }

  nextWidth(ems: number): void {
    this.#record("nextWidth", "", ems);
  }

  editEnded(): boolean {
    return this.#edited;
  }

  button(label: string, options?: ui.ButtonOptions): boolean {
    return this.#used("button", label, undefined, options) !== undefined;
  }

  selectable(label: string, selected: boolean): boolean {
    return this.#used("selectable", label, selected) !== undefined;
  }

  checkbox(label: string, value: boolean): boolean {
    const action = this.#used("checkbox", label, value);
    return action ? ((action.value as boolean | undefined) ?? !value) : value;
  }

  sliderFloat(label: string, value: number, min: number, max: number): number {
    return this.#edit("sliderFloat", label, value, { min, max });
  }

  sliderInt(label: string, value: number, min: number, max: number): number {
    return this.#edit("sliderInt", label, value, { min, max });
  }

  inputNumber(label: string, value: number, options?: object): number {
    return this.#edit("inputNumber", label, value, options);
  }

  inputText(label: string, text: string, options?: ui.TextInputOptions): string {
    const typed = this.#edit<string | { [submitted]: string }>("inputText", label, text, options);
    if (typeof typed === "string") return typed;
    if (!options?.submit) return typed[submitted];
    options.submit(typed[submitted]);
    return "";
  }

  /** `set` takes the index or the item. */
  combo(label: string, index: number, items: readonly string[]): number {
    const chosen = this.#edit<number | string>("combo", label, index, { items });
    return typeof chosen === "string" ? items.indexOf(chosen) : chosen;
  }

  colourEdit(label: string, colour: readonly number[]): readonly number[] {
    return this.#edit("colourEdit", label, colour);
  }

  progressBar(fraction: number, text = ""): void {
    this.#record("progressBar", text, fraction);
  }

  plot(label: string, values: ArrayLike<number>, options?: ui.PlotOptions): void {
    this.#record("plot", label, Array.from(values), options);
  }

  image(picture: ui.Picture, width: number): void {
    this.#record("image", "", picture, { width });
  }

  collapsingHeader(label: string): boolean {
    this.#record("collapsingHeader", label);
    return true;
  }

  tree(label: string, content: () => void): void {
    this.#record("tree", label);
    this.scope(label, content);
  }

  tabs(_id: string, pages: Readonly<Record<string, () => void>>): void {
    for (const [label, content] of Object.entries(pages)) {
      this.#record("tab", label);
      this.scope(label, content);
    }
  }

  table<Row>(
    id: string,
    columns: readonly ui.Column[],
    rows: readonly Row[],
    cell: (row: Row, column: number) => void,
  ): void {
    for (const { title } of columns) if (title) this.#record("column", title);
    for (const [index, row] of rows.entries()) {
      for (const column of columns.keys()) this.scope(`${id}[${index}]`, () => cell(row, column));
    }
  }

  region(id: string, _options: ui.RegionOptions, content: () => void): void {
    this.scope(id, content);
  }

  list(count: number, row: (index: number) => void): void {
    for (let index = 0; index < count; index++) row(index);
  }

  scope(id: string, content: () => void): void {
    const outer = this.#within;
    this.#within = [...outer, id];
    content();
    this.#within = outer;
  }

  indent(content: () => void): void {
    content();
  }

  disabled(when: boolean, content: () => void): void {
    const outer = this.#disabled;
    this.#disabled ||= when;
    content();
    this.#disabled = outer;
  }

  copy(text: string): void {
    this.clipboard = text;
  }

  #record(kind: string, label: string, value?: unknown, options?: unknown): Widget {
    const widget = { kind, label, value, options, within: this.#within, disabled: this.#disabled };
    this.widgets.push(widget);
    return widget;
  }

  #used(kind: string, label: string, value: unknown, options?: unknown): Action | undefined {
    const widget = this.#record(kind, label, value, options);
    const action = this.#action;
    this.#edited = action !== undefined && !widget.disabled && matches(widget, action.label, action.within);
    if (!this.#edited) return undefined;
    this.#action = undefined;
    return action;
  }

  #edit<Value>(kind: string, label: string, value: Value, options?: unknown): Value {
    return (this.#used(kind, label, value, options)?.value as Value | undefined) ?? value;
  }
}

function matches(widget: Widget, label: string, within: string | undefined): boolean {
  return (widget.label === label || shown(widget.label) === label) && (!within || widget.within.includes(within));
}
