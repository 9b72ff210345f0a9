/** A colour of the theme, or `0xRRGGBBAA`. */
export type Colour = "muted" | "accent" | "good" | "warning" | "error" | number;

export interface TextStyle {
  readonly colour?: Colour;
  /** Breaks long lines at the edge of the panel or cell. On, except in tables and lists of one-line rows. */
  readonly wrap?: boolean;
  readonly font?: "mono" | "bold" | "heading";
}

export interface ButtonOptions {
  readonly kind?: "primary" | "danger" | "small";
  /** Takes the keyboard's and the controller's focus when its dialog or panel appears. Give it to the safe answer. */
  readonly initialFocus?: boolean;
}

export interface TextInputOptions {
  /** Grey text shown while the field is empty. */
  readonly hint?: string;
  /** In bytes of UTF-8. 1,024 unless given. */
  readonly maxLength?: number;
  /** More than 1 makes a box of that height in which Enter starts a new line. */
  readonly lines?: number;
  readonly mono?: boolean;
  /** Puts the caret in the field. Pass it for one frame. */
  readonly focus?: boolean;
  /** Earlier entries, oldest first, for the Up and Down keys. */
  readonly history?: readonly string[];
  /** On Tab, given the text before the caret: what to put in its place. */
  readonly complete?: (beforeCaret: string) => string;
  /** On Enter. The field is then emptied and keeps the caret, as a console's does. */
  readonly submit?: (text: string) => void;
}

export interface Column {
  /** With no titles at all, the table has no header row and no lines: a layout for forms. */
  readonly title?: string;
  /** `"fit"` hugs the content. A number is a share of the remaining width, 1 unless given. */
  readonly width?: "fit" | number;
}

export interface RegionOptions {
  /** In lines. Without it the region fills the panel; a negative number leaves room for that many rows of widgets. */
  readonly height?: number;
  /** In ems. Without it the region is as wide as there is room. */
  readonly width?: number;
  /** Keeps the end in view as content is added, unless the player has scrolled up. */
  readonly follow?: boolean;
}

export interface PlotOptions {
  readonly min?: number;
  readonly max?: number;
  /** In lines. 3 unless given. */
  readonly height?: number;
  readonly bars?: boolean;
  readonly caption?: string;
}

/** RGBA bytes, top row first. It is uploaded once per object, so make a new object to change it. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/**
 * Immediate-mode widgets, valid only while a panel or dialog is being drawn.
 *
 * - A widget that edits a value returns it, changed or not.
 * - A label also identifies its widget. Whatever follows `##` in it is not shown: `"##volume"` is an unlabelled
 *   widget, and `scope` keeps equal labels apart in a loop. Text is never a format string.
 * - Containers take their content as a function, which runs only while they are open and visible.
 * - Sizes are in ems or lines, so that they follow the window's resolution.
 */
export interface Ui {
  text(text: string, style?: TextStyle): void;
  /** A short word on a coloured pill, such as a state. */
  badge(text: string, colour: Colour): void;
  /** A rule, with a caption if given. */
  separator(caption?: string): void;
  /** Puts the next widget to the right of the last. */
  sameLine(): void;
  spacing(): void;
  /** For the widget before it, while that is hovered or has the controller's focus. */
  tooltip(text: string): void;
  /** The width of the next slider, field or combo, in ems. A negative width fills the row but for that much; 0 fills it. */
  nextWidth(ems: number): void;
  /** Whether the player has just let go of, or left, the widget before it after changing it: the time to save. */
  editEnded(): boolean;

  button(label: string, options?: ButtonOptions): boolean;
  /** A row of a list. True when clicked. */
  selectable(label: string, selected: boolean): boolean;
  checkbox(label: string, value: boolean): boolean;
  sliderFloat(label: string, value: number, min: number, max: number): number;
  sliderInt(label: string, value: number, min: number, max: number): number;
  /** A typed number, for values with no range. */
  inputNumber(label: string, value: number, options?: { readonly integer?: boolean }): number;
  inputText(label: string, text: string, options?: TextInputOptions): string;
  /** `index` counts from 0. Out of range, nothing is chosen. */
  combo(label: string, index: number, items: readonly string[]): number;
  /** Three or four numbers from 0 to 1. Returns the same array unless it was changed. */
  colourEdit(label: string, colour: readonly number[]): readonly number[];

  progressBar(fraction: number, text?: string): void;
  plot(label: string, values: ArrayLike<number>, options?: PlotOptions): void;
  /** `width` is in ems; the height keeps the picture's shape. */
  image(picture: Picture, width: number): void;

  /** A bar that folds what follows it. True while open. */
  collapsingHeader(label: string, options?: { readonly open?: boolean }): boolean;
  tree(label: string, content: () => void, options?: { readonly open?: boolean }): void;
  /** One tab per key. */
  tabs(id: string, pages: Readonly<Record<string, () => void>>): void;
  /** `cell` draws one cell. Each row has a `scope` of its own. */
  table<Row>(
    id: string,
    columns: readonly Column[],
    rows: readonly Row[],
    cell: (row: Row, column: number) => void,
  ): void;
  /** A box with its own scroll bars. */
  region(id: string, options: RegionOptions, content: () => void): void;
  /** `count` rows of one line each, of which only those in view are drawn. For long lists, inside a `region`. */
  list(count: number, row: (index: number) => void): void;
  scope(id: string, content: () => void): void;
  indent(content: () => void): void;
  /** Greys the content out and stops it from being used, if `when`. */
  disabled(when: boolean, content: () => void): void;

  /** Puts text on the clipboard. */
  copy(text: string): void;
}
