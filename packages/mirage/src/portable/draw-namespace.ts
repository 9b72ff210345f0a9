import {
  type Callback,
  defineFunction,
  defineNamespace,
  type Handles,
  type Mod,
  type Namespace,
  t,
} from "@melange/sandbox";
import { colour } from "./colour.ts";
import { type DisplayList, shape } from "./display-list.ts";

export type DrawCallback = Callback<["hud"]>;

const stage = t.choice("hud");
const corners = [
  ["x0", t.number],
  ["y0", t.number],
  ["x1", t.number],
  ["y1", t.number],
] as const;
const color = ["color", colour] as const;
const width = ["width", t.optional(t.number, 1)] as const;
const frames = ["frames", t.optional(t.number, 1)] as const;

export function drawNamespace(listOf: (mod: Mod) => DisplayList, callbacks: Handles<DrawCallback>): Namespace {
  return defineNamespace("draw", "Draws over the game's picture, in window pixels from the top left.", {
    hudLine: defineFunction({
      doc: "Draws a line, `width` pixels wide (1), for `frames` frames (1).",
      params: [...corners, color, width, frames],
      interruptible: true,
      run: (mod, x0, y0, x1, y1, rgba, width, frames) =>
        listOf(mod).add(shape.line, x0, y0, x1, y1, rgba, width, frames),
    }),
    hudRect: defineFunction({
      doc: "Draws a rectangle, `filled` or as an outline `width` pixels wide (1), for `frames` frames (1).",
      params: [...corners, color, ["filled", t.optional(t.flag, false)], width, frames],
      interruptible: true,
      run: (mod, x0, y0, x1, y1, rgba, filled, width, frames) =>
        listOf(mod).add(filled ? shape.fill : shape.outline, x0, y0, x1, y1, rgba, width, frames),
    }),
    hudText: defineFunction({
      doc: "Draws text from its top left corner, in lines `size` pixels high (16), for `frames` frames (1).",
      params: [["x", t.number], ["y", t.number], ["text", t.string], color, ["size", t.optional(t.number, 16)], frames],
      interruptible: true,
      run: (mod, x, y, text, rgba, size, frames) => listOf(mod).addText(x, y, text, rgba, size, frames),
    }),
    on: defineFunction({
      doc: "Calls `fn` in each frame, just before the HUD shapes are drawn. Returns a handle.",
      params: [
        ["stage", stage],
        ["fn", t.callback([["stage", stage]])],
      ],
      returns: t.handle,
      run: (mod, _stage, callback) => callbacks.add(mod, callback),
    }),
    off: defineFunction({
      doc: "Removes a draw callback. False if the handle is not one of this mod's.",
      params: [["handle", t.handle]],
      returns: t.boolean,
      run: (mod, handle) => callbacks.remove(mod, handle),
    }),
  });
}
