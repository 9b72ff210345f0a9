import type * as ui from "../portable/ui.ts";
import type { DrawReader } from "./draw-data.ts";
import { ImGui, lib } from "./library.ts";
import type { Locator } from "./locator.ts";
import { drawSeries } from "./plot.ts";
import { TextFields } from "./text-field.ts";
import { packed, palette, type Theme } from "./theme.ts";

/** ImGui's sliders refuse ends beyond half of their type's range. */
const [floatLimit, intLimit] = [1e38, 2 ** 30 - 1];
/** As a width: all that is left of the row. */
const fill = -1e-6;
const noOptions = {};

const clamp = (value: number, limit: number): number => Math.min(Math.max(value || 0, -limit), limit);
/** An empty label would have the window's own id. */
const named = (label: string): string => label || "##";

/** `Ui` on Dear ImGui. Each container closes what it opened even if its content throws. */
export class Widgets implements ui.Ui {
  /** Set for a frame in which widgets are to be noted. */
  locator: Locator | undefined;
  readonly #theme: Theme;
  readonly #reader: DrawReader;
  readonly #fields: TextFields;
  #wraps = true;
  /** What ends each container that is open, outermost first. */
  readonly #ends: (() => void)[] = [];

  constructor(theme: Theme, reader: DrawReader, context: number) {
    this.#theme = theme;
    this.#reader = reader;
    this.#fields = new TextFields(context);
  }

  text(text: string, { colour, font, wrap = this.#wraps }: ui.TextStyle = noOptions): void {
    const { fonts, em } = this.#theme;
    if (colour !== undefined) ImGui.PushStyleColor(lib.ImGuiCol.Text, packed(colour));
    if (font) ImGui.PushFontFloat(font === "mono" ? fonts.mono : fonts.bold, font === "heading" ? 1.25 * em : em);
    if (wrap) ImGui.TextWrapped(text);
    else ImGui.Text(text);
    if (font) ImGui.PopFont();
    if (colour !== undefined) ImGui.PopStyleColor();
    this.locator?.note("text", text);
  }

  badge(text: string, colour: ui.Colour): void {
    const { em } = this.#theme;
    const list = ImGui.GetWindowDrawList();
    const [padding, rise] = [Math.round(0.45 * em), Math.round(0.06 * em)];
    ImGui.SetCursorPosX(ImGui.GetCursorPosX() + padding);
    this.text(text, { colour, wrap: false });
    const [min, max] = [ImGui.GetItemRectMin(), ImGui.GetItemRectMax()];
    const corners = [
      { x: min.x - padding, y: min.y - rise },
      { x: max.x + padding, y: max.y + rise },
    ] as const;
    list.AddRectFilled(...corners, packed(colour, 0x2c), em);
    ImGui.SameLine(0, 0);
    ImGui.Dummy({ x: padding, y: 0 });
  }

  separator(caption?: string): void {
    if (caption) {
      ImGui.PushStyleColor(lib.ImGuiCol.Text, packed("muted"));
      ImGui.SeparatorText(caption);
      ImGui.PopStyleColor();
      this.locator?.note("separator", caption);
    } else ImGui.Separator();
  }

  sameLine(): void {
    ImGui.SameLine();
  }

  spacing(): void {
    ImGui.Spacing();
  }

  tooltip(text: string): void {
    if (!ImGui.BeginItemTooltip()) return;
    ImGui.PushTextWrapPos(26 * this.#theme.em);
    ImGui.Text(text);
    this.locator?.note("tooltip", text);
    ImGui.PopTextWrapPos();
    ImGui.EndTooltip();
  }

  nextWidth(ems: number): void {
    ImGui.SetNextItemWidth(ems * this.#theme.em || fill);
  }

  editEnded(): boolean {
    return ImGui.IsItemDeactivatedAfterEdit();
  }

  button(label: string, { kind, initialFocus }: ui.ButtonOptions = noOptions): boolean {
    const coloured = kind === "primary" || kind === "danger";
    if (coloured) {
      const primary = kind === "primary";
      const Col = lib.ImGuiCol;
      ImGui.PushStyleColor(Col.Text, packed(primary ? palette.onAccent : 0xffff_ffff));
      ImGui.PushStyleColor(Col.Button, packed(primary ? palette.accent : palette.danger));
      for (const state of [Col.ButtonHovered, Col.ButtonActive]) {
        ImGui.PushStyleColor(state, packed(primary ? palette.accentHovered : palette.dangerHovered));
      }
    }
    const clicked = kind === "small" ? ImGui.SmallButton(named(label)) : ImGui.Button(named(label));
    if (coloured) ImGui.PopStyleColor(4);
    if (initialFocus) ImGui.SetItemDefaultFocus();
    // Or Enter and the controller's A would do nothing until the focus had been moved.
    if (initialFocus && ImGui.IsWindowAppearing()) ImGui.SetNavCursorVisible(true);
    this.locator?.note("button", label);
    return clicked;
  }

  selectable(label: string, selected: boolean): boolean {
    // In a dialog, a click on a row would otherwise close it.
    const clicked = ImGui.Selectable(named(label), selected, lib.ImGuiSelectableFlags.NoAutoClosePopups);
    this.locator?.note("selectable", label, selected);
    return clicked;
  }

  checkbox(label: string, value: boolean): boolean {
    // The tick is dark, and a hovered box would otherwise go dark too.
    if (value) ImGui.PushStyleColor(lib.ImGuiCol.FrameBgHovered, packed(palette.accentHovered));
    const result = ImGui.Checkbox(named(label), [value]) !== value;
    if (value) ImGui.PopStyleColor();
    this.locator?.note("checkbox", label, result);
    return result;
  }

  sliderFloat(label: string, value: number, min: number, max: number): number {
    const box: [number] = [value];
    const [low, high] = [clamp(min, floatLimit), clamp(max, floatLimit)];
    const decimals = Math.min(Math.max(2 - Math.floor(Math.log10(Math.abs(high - low) || 1)), 0), 6);
    const flags = lib.ImGuiSliderFlags.ClampOnInput;
    const changed = ImGui.SliderFloat(named(label), box, low, high, `%.${decimals}f`, flags);
    // The number that the slider shows, rather than the nearest 32-bit float.
    const inRange = (shown: number): number => Math.min(Math.max(shown, Math.min(low, high)), Math.max(low, high));
    const result = changed ? inRange(Number(box[0].toFixed(decimals))) : value;
    this.locator?.note("sliderFloat", label, result);
    return result;
  }

  sliderInt(label: string, value: number, min: number, max: number): number {
    const box: [number] = [clamp(value, intLimit)];
    const [low, high] = [clamp(min, intLimit), clamp(max, intLimit)];
    const changed = ImGui.SliderInt(named(label), box, low, high, "%d", lib.ImGuiSliderFlags.ClampOnInput);
    const result = changed ? box[0] : value;
    this.locator?.note("sliderInt", label, result);
    return result;
  }

  inputNumber(label: string, value: number, { integer = false }: { integer?: boolean } = noOptions): number {
    const box: [number] = [value];
    const changed = ImGui.InputDouble(named(label), box, Number(integer), 10, integer ? "%.0f" : "%.15g");
    const typed = integer ? Math.round(box[0]) : box[0];
    const result = changed && Number.isFinite(typed) ? typed : value;
    this.locator?.note("inputNumber", label, result);
    return result;
  }

  inputText(label: string, text: string, options: ui.TextInputOptions = noOptions): string {
    if (options.mono) ImGui.PushFontFloat(this.#theme.fonts.mono, 0);
    try {
      const result = this.#fields.draw(named(label), text, options);
      this.locator?.note("inputText", label, result);
      return result;
    } finally {
      if (options.mono) ImGui.PopFont();
    }
  }

  combo(label: string, index: number, items: readonly string[]): number {
    let chosen = index;
    if (ImGui.BeginCombo(named(label), items[index] ?? "")) {
      for (const [at, item] of items.entries()) {
        ImGui.PushIDInt(at);
        if (ImGui.Selectable(named(item), at === index)) chosen = at;
        if (at === index) ImGui.SetItemDefaultFocus();
        this.locator?.note("option", item, at === index);
        ImGui.PopID();
      }
      ImGui.EndCombo();
    }
    this.locator?.note("combo", label, items[chosen]);
    return chosen;
  }

  colourEdit(label: string, colour: readonly number[]): readonly number[] {
    const box = [...colour];
    const edit = colour.length > 3 ? ImGui.ColorEdit4 : ImGui.ColorEdit3;
    const result = edit(named(label), box as never) ? box : colour;
    this.locator?.note("colourEdit", label, result);
    return result;
  }

  progressBar(fraction: number, text?: string): void {
    const share = Math.min(Math.max(fraction || 0, 0), 1);
    const caption = text ?? `${Math.round(100 * share)}%`;
    ImGui.ProgressBar(share, { x: fill, y: 0 }, caption);
    this.locator?.note("progressBar", caption, share);
  }

  plot(label: string, values: ArrayLike<number>, options: ui.PlotOptions = noOptions): void {
    const { em } = this.#theme;
    const width = label.startsWith("##") ? ImGui.GetContentRegionAvail().x : ImGui.CalcItemWidth();
    const [height, inset] = [(options.height ?? 3) * em, 0.25 * em];
    ImGui.PlotLines(named(label), [0], 0, 0, options.caption ?? "", 0, 1, { x: width, y: height });
    const { x, y } = ImGui.GetItemRectMin();
    drawSeries(values, options, { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset });
    this.locator?.note("plot", label);
  }

  image(picture: ui.Picture, width: number): void {
    const x = width * this.#theme.em;
    ImGui.Image(new lib.ImTextureRef(BigInt(this.#reader.idOf(picture))), {
      x,
      y: (x * picture.height) / picture.width,
    });
    this.locator?.note("image", "");
  }

  collapsingHeader(label: string, { open }: { open?: boolean } = noOptions): boolean {
    const isOpen = ImGui.CollapsingHeader(named(label), open ? lib.ImGuiTreeNodeFlags.DefaultOpen : 0);
    this.locator?.note("collapsingHeader", label, isOpen);
    return isOpen;
  }

  tree(label: string, content: () => void, { open }: { open?: boolean } = noOptions): void {
    const Flags = lib.ImGuiTreeNodeFlags;
    const isOpen = ImGui.TreeNodeEx(named(label), Flags.SpanAvailWidth | (open ? Flags.DefaultOpen : 0));
    this.locator?.note("tree", label, isOpen);
    if (isOpen) this.within(label, content, ImGui.TreePop);
  }

  tabs(id: string, pages: Readonly<Record<string, () => void>>): void {
    if (!ImGui.BeginTabBar(named(id), lib.ImGuiTabBarFlags.DrawSelectedOverline)) return;
    const content = (): void => {
      for (const [label, page] of Object.entries(pages)) {
        const isOpen = ImGui.BeginTabItem(named(label));
        this.locator?.note("tab", label, isOpen);
        if (isOpen) this.within(label, page, ImGui.EndTabItem);
      }
    };
    this.within(undefined, content, ImGui.EndTabBar);
  }

  table<Row>(
    id: string,
    columns: readonly ui.Column[],
    rows: readonly Row[],
    cell: (row: Row, column: number) => void,
  ): void {
    const [Flags, Sizing] = [lib.ImGuiTableFlags, lib.ImGuiTableColumnFlags];
    const titled = columns.some(({ title }) => title);
    const flags = Flags.NoSavedSettings | (titled ? Flags.RowBg | Flags.BordersInnerH | Flags.PadOuterX : 0);
    if (columns.length === 0 || !ImGui.BeginTable(named(id), columns.length, flags)) return;
    for (const { title = "", width = 1 } of columns) {
      if (width === "fit") ImGui.TableSetupColumn(title, Sizing.WidthFixed);
      else ImGui.TableSetupColumn(title, Sizing.WidthStretch, width);
    }
    if (titled) this.#header(columns);
    const drawRow = (row: Row): void => {
      for (const [column, { width }] of columns.entries()) {
        ImGui.TableSetColumnIndex(column);
        this.#wraps = width !== "fit";
        // A form's labels line up with its fields.
        if (!titled) ImGui.AlignTextToFramePadding();
        cell(row, column);
      }
    };
    const content = (): void => {
      for (const [index, row] of rows.entries()) {
        ImGui.TableNextRow();
        this.scope(`${id}[${index}]`, () => drawRow(row));
      }
    };
    this.within(undefined, content, ImGui.EndTable);
  }

  region(id: string, { height = 0, width = 0, follow }: ui.RegionOptions, content: () => void): void {
    const lineHeight = height < 0 ? ImGui.GetFrameHeightWithSpacing() : ImGui.GetTextLineHeightWithSpacing();
    const size = { x: width * this.#theme.em, y: height * lineHeight };
    const flags = lib.ImGuiChildFlags.AlwaysUseWindowPadding | lib.ImGuiChildFlags.NavFlattened;
    const visible = ImGui.BeginChild(named(id), size, flags, lib.ImGuiWindowFlags.HorizontalScrollbar);
    const scrolled = (): void => {
      if (!visible) return;
      this.#wraps = true;
      content();
      if (follow && ImGui.GetScrollY() >= ImGui.GetScrollMaxY()) ImGui.SetScrollHereY(1);
    };
    this.within(id, scrolled, ImGui.EndChild);
  }

  list(count: number, row: (index: number) => void): void {
    const clipper = lib.ImGuiListClipper.New();
    clipper.Begin(count);
    const rows = (): void => {
      this.#wraps = false;
      while (clipper.Step()) for (let at = clipper.DisplayStart, end = clipper.DisplayEnd; at < end; at++) row(at);
    };
    this.within(undefined, rows, () => {
      clipper.End();
      clipper.Drop();
    });
  }

  scope(id: string, content: () => void): void {
    ImGui.PushID(id);
    this.within(id, content, ImGui.PopID);
  }

  indent(content: () => void): void {
    ImGui.Indent();
    this.within(undefined, content, ImGui.Unindent);
  }

  disabled(when: boolean, content: () => void): void {
    ImGui.BeginDisabled(when);
    this.within(undefined, content, ImGui.EndDisabled);
  }

  copy(text: string): void {
    ImGui.SetClipboardText(text);
  }

  /** Runs the content of something that has been begun, and ends it whatever happens. */
  within(name: string | undefined, content: () => void, end: () => void): void {
    const wraps = this.#wraps;
    const names = this.locator?.within.length ?? 0;
    const depth = this.#ends.push(end);
    if (name !== undefined) this.locator?.within.push(name);
    try {
      content();
    } finally {
      this.locator?.within.splice(names);
      this.#wraps = wraps;
      // Stopping a mod skips the `finally` of the containers that it was in.
      while (this.#ends.length >= depth) this.#ends.pop()?.();
    }
  }

  /** Plain text, since ImGui's own headers would be stops for the controller with nothing to do. */
  #header(columns: readonly ui.Column[]): void {
    ImGui.TableNextRow(lib.ImGuiTableRowFlags.Headers);
    for (const [column, { title = "" }] of columns.entries()) {
      ImGui.TableSetColumnIndex(column);
      this.text(title, { colour: "muted", font: "bold", wrap: false });
    }
  }
}
