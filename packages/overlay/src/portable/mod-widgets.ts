import { type ApiFunction, defineFunction, type Mod, t } from "@melange/sandbox";
import type { Ui } from "./ui.ts";

const [defaultTextBytes, maxTextBytes] = [256, 65_536];
const maxComboItems = 4096;

const label = ["label", t.string] as const;
const changed = ["changed", t.boolean] as const;

const withChange = <Value>(before: Value, after: Value): [Value, boolean] => [after, !Object.is(before, after)];

/** The widgets of `wum.ui`. None opens anything that another call must close, so a mod can stop anywhere. */
export function widgetFunctions(uiOf: (mod: Mod) => Ui): Record<string, ApiFunction> {
  return {
    text: defineFunction({
      doc: "Shows text, wrapped at the panel's edge. Like every widget, it raises outside a panel's function.",
      params: [["s", t.printed]],
      run: (mod, text) => uiOf(mod).text(text),
    }),
    button: defineFunction({
      doc: "A button. True when clicked. In any label, what follows `##` is not shown and keeps equal labels apart.",
      params: [label],
      returns: t.boolean,
      run: (mod, name) => uiOf(mod).button(name),
    }),
    checkbox: defineFunction({
      doc: "A check box. Returns its value, and whether the player has just changed it.",
      params: [label, ["value", t.flag]],
      returns: [["value", t.boolean], changed],
      run: (mod, name, value) => withChange(value, uiOf(mod).checkbox(name, value)),
    }),
    sliderFloat: defineFunction({
      doc: "A slider. Returns its value, and whether the player has just changed it.",
      params: [label, ["value", t.number], ["min", t.number], ["max", t.number]],
      returns: [["value", t.number], changed],
      run: (mod, name, value, min, max) => withChange(value, uiOf(mod).sliderFloat(name, value, min, max)),
    }),
    sliderInt: defineFunction({
      doc: "A slider for whole numbers. Returns its value, and whether the player has just changed it.",
      params: [label, ["value", t.integer], ["min", t.integer], ["max", t.integer]],
      returns: [["value", t.integer], changed],
      run: (mod, name, value, min, max) => withChange(value, uiOf(mod).sliderInt(name, value, min, max)),
    }),
    inputText: defineFunction({
      doc:
        `A text field that takes up to \`maxLen\` bytes: ${defaultTextBytes} unless given, and at most 65,536. ` +
        "Returns its text, and whether the player has just changed it.",
      params: [label, ["text", t.string], ["maxLen", t.optional(t.integer, defaultTextBytes)]],
      returns: [["text", t.string], changed],
      run(mod, name, text, maxLen) {
        const maxLength = Math.min(Math.max(maxLen, 1), maxTextBytes);
        return withChange(text, uiOf(mod).inputText(name, text, { maxLength }));
      },
    }),
    combo: defineFunction({
      doc: "A drop-down list. Returns the chosen index, from 1 in both languages, and whether it has just changed.",
      params: [label, ["index", t.integer], ["items", t.list(t.string, maxComboItems)]],
      returns: [["index", t.integer], changed],
      run: (mod, name, index, items) => withChange(index, uiOf(mod).combo(name, index - 1, items) + 1),
    }),
    collapsingHeader: defineFunction({
      doc: "A bar that the player can fold. True while it is open.",
      params: [label],
      returns: t.boolean,
      run: (mod, name) => uiOf(mod).collapsingHeader(name),
    }),
    progressBar: defineFunction({
      doc: "A bar filled to `fraction`, from 0 to 1. It shows `text`, or else the percentage.",
      params: [
        ["fraction", t.number],
        ["text", t.optional(t.string)],
      ],
      run: (mod, fraction, text) => uiOf(mod).progressBar(fraction, text),
    }),
    separator: defineFunction({ doc: "A rule across the panel.", params: [], run: (mod) => uiOf(mod).separator() }),
    sameLine: defineFunction({
      doc: "Puts the next widget to the right of the last.",
      params: [],
      run: (mod) => uiOf(mod).sameLine(),
    }),
    spacing: defineFunction({ doc: "A small gap.", params: [], run: (mod) => uiOf(mod).spacing() }),
  };
}
