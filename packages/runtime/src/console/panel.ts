import { CommandError } from "@melange/core";
import type { Colour, Ui } from "@melange/overlay/portable";
import type { Consoles, Place } from "./consoles.ts";
import type { History } from "./history.ts";

const maxRows = 300;
const maxRowLength = 4000;
const welcome = "Enter runs a line, Tab completes a name, Up and Down recall earlier lines.\nTry wum.game.scene()";

function sharedStart([first = "", ...others]: readonly string[]): string {
  let length = first.length;
  while (!others.every((name) => name.startsWith(first.slice(0, length)))) length--;
  return first.slice(0, length);
}

/** The console as the player sees it in the overlay. */
export class ConsolePanel {
  readonly #console: Consoles;
  readonly #history: History;
  #rows: { readonly text: string; readonly colour?: Colour }[] = [{ text: welcome, colour: "muted" }];
  #target = "Lua";
  #place: Place = { language: "lua" };
  #line = "";
  #lastDrawn = Number.NEGATIVE_INFINITY;

  constructor(console: Consoles, history: History) {
    this.#console = console;
    this.#history = history;
  }

  print(text: string, colour?: Colour): void {
    const shown = text.length > maxRowLength ? `${text.slice(0, maxRowLength)}...` : text;
    if (this.#rows.push({ text: shown, colour }) > maxRows) this.#rows.shift();
  }

  draw(ui: Ui, frame: number): void {
    const target = this.#toolbar(ui);
    ui.region("output", { height: -1, follow: true }, () => {
      for (const { text, colour } of this.#rows) ui.text(text, { font: "mono", colour });
    });
    ui.nextWidth(0);
    this.#line = ui.inputText("##line", this.#line, {
      hint: "Type code here",
      mono: true,
      maxLength: 4096,
      // Whenever the panel comes into view.
      focus: frame > this.#lastDrawn + 1,
      history: this.#history.lines,
      complete: (typed) => this.#complete(target, typed),
      submit: (line) => this.#run(target, line),
    });
    this.#lastDrawn = frame;
  }

  #toolbar(ui: Ui): Place {
    const targets = this.#console.places;
    // A mod that has stopped stays chosen, or the next line would run somewhere else unnoticed.
    const labels = [...new Set([...targets.keys(), this.#target])];
    ui.nextWidth(14);
    this.#target = labels[ui.combo("##target", labels.indexOf(this.#target), labels)] ?? this.#target;
    ui.tooltip("Where lines run: in an environment of the console's own, in the match's Lua, or in a mod.");
    ui.sameLine();
    if (ui.button("Clear")) this.#rows = [];
    ui.sameLine();
    if (ui.button("Copy")) ui.copy(this.#rows.map(({ text }) => text).join("\n"));
    ui.sameLine();
    if (ui.button("Reset")) this.#console.reset();
    ui.tooltip("Forgets the variables, timers and callbacks made here. Mods are not touched.");
    this.#place = targets.get(this.#target) ?? this.#place;
    return this.#place;
  }

  #run(target: Place, line: string): void {
    if (!line.trim()) return;
    this.#history.add(line);
    this.print(`> ${line}`, "accent");
    const answer = this.#unlessRefused(() => this.#console.evaluate(target, line, "player"));
    if (answer?.text) this.print(answer.text, answer.ok ? undefined : "error");
  }

  #unlessRefused<Result>(ask: () => Result): Result | undefined {
    try {
      return ask();
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      this.print(error.message, "error");
      return undefined;
    }
  }

  #complete(target: Place, typed: string): string {
    const names = this.#unlessRefused(() => this.#console.complete(target, typed, "player")) ?? [];
    const listing = names.join("  ");
    if (names.length > 1 && this.#rows.at(-1)?.text !== listing) this.print(listing, "muted");
    return names.length > 0 ? typed.replace(/[\w$]*$/, () => sharedStart(names)) : typed;
  }
}
