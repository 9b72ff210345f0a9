import { type ApiFunction, defineFunction, defineNamespace, type Input, type Namespace, t } from "@melange/sandbox";
import { colour } from "./colour.ts";
import { type Drawing, drawStages } from "./drawing.ts";
import { hudShape } from "./hud-list.ts";
import { limits } from "./limits.ts";
import { meshFunctions } from "./mesh-functions.ts";
import { position } from "./position.ts";
import { ADDITIVE, ALPHA, blendModes, modeBits, PREMULTIPLIED } from "./sprite-list.ts";
import { textureStyle } from "./texture-style.ts";
import { worldShape } from "./world-list.ts";

const stage = t.choice(...drawStages);
const corners = [
  ["x0", t.number],
  ["y0", t.number],
  ["x1", t.number],
  ["y1", t.number],
] as const;
const color = ["color", colour] as const;
const frames = ["frames", t.optional(t.number, 1)] as const;
const size = ["size", t.optional(t.number, 16)] as const;
const hudWidth = ["width", t.optional(t.number, 1)] as const;
const worldWidth = ["width", t.optional(t.number, 2)] as const;
const orZero = t.optional(t.number, 0);
/** Any number will do here, since one that is no id is refused later. */
const textureId: Input<number> = { ...t.number, lua: "integer", expected: "a texture" };

const modeName = t.choice(...blendModes);
const blendMode: Input<number> = {
  ...modeName,
  nil: () => ALPHA,
  string: (name) => (name === "additive" ? ADDITIVE : modeName.string?.(name) === "premul" ? PREMULTIPLIED : ALPHA),
} as Input<number>;

function inTheWorld(drawing: Drawing): Record<string, ApiFunction> {
  return {
    line: defineFunction({
      doc: "Draws a line in the world, `width` pixels wide (2).",
      params: [["a", position], ["b", position], color, worldWidth, frames],
      interruptible: true,
      run(mod, a, b, rgba, width, frames) {
        const list = drawing.worldOf(mod);
        if (list.open(worldShape.line, rgba, width, frames)) list.place(a, b);
      },
    }),
    box: defineFunction({
      doc: "Draws the edges of a box between two corners.",
      params: [["min", position], ["max", position], color, worldWidth, frames],
      interruptible: true,
      run(mod, min, max, rgba, width, frames) {
        const list = drawing.worldOf(mod);
        if (list.open(worldShape.box, rgba, width, frames)) list.place(min, max);
      },
    }),
    sphere: defineFunction({
      doc: "Draws a sphere as three circles.",
      params: [["center", position], ["radius", t.number], color, worldWidth, frames],
      interruptible: true,
      run(mod, centre, radius, rgba, width, frames) {
        const list = drawing.worldOf(mod);
        if (list.open(worldShape.sphere, rgba, width, frames)) list.place(centre, [radius, 0, 0]);
      },
    }),
    axes: defineFunction({
      doc: "Draws the x axis in red, y in green and z in blue, each `length` long (50).",
      params: [["origin", position], ["length", t.optional(t.number, 50)], worldWidth, frames],
      interruptible: true,
      run(mod, origin, length, width, frames) {
        const list = drawing.worldOf(mod);
        if (list.open(worldShape.axes, 0, width, frames)) list.place(origin, [length, 0, 0]);
      },
    }),
    quad: defineFunction({
      doc: "Fills four corners, given in order round the edge. Both sides show.",
      params: [["p1", position], ["p2", position], ["p3", position], ["p4", position], color, frames],
      interruptible: true,
      run(mod, p1, p2, p3, p4, rgba, frames) {
        const list = drawing.worldOf(mod);
        if (list.open(worldShape.quad, rgba, 0, frames)) list.place(p1, p2, p3, p4);
      },
    }),
    text: defineFunction({
      doc: "Draws text centred above a point of the world, in lines `size` pixels high (16) at any distance.",
      params: [["pos", position], ["text", t.string], color, size, frames],
      interruptible: true,
      run(mod, point, text, rgba, size, frames) {
        const list = drawing.worldOf(mod);
        if (list.openText(text, rgba, size, frames)) list.place(point);
      },
    }),
  };
}

function onTheHud(drawing: Drawing): Record<string, ApiFunction> {
  return {
    hudLine: defineFunction({
      doc: "Draws a line, `width` pixels wide (1).",
      params: [...corners, color, hudWidth, frames],
      interruptible: true,
      run(mod, x0, y0, x1, y1, rgba, width, frames) {
        const { hud } = drawing.layerOf(mod);
        if (hud.open(hudShape.line, rgba, width, frames)) hud.place(x0, y0, x1, y1);
      },
    }),
    hudRect: defineFunction({
      doc: "Draws a rectangle, `filled` or as an outline `width` pixels wide (1).",
      params: [...corners, color, ["filled", t.optional(t.flag, false)], hudWidth, frames],
      interruptible: true,
      run(mod, x0, y0, x1, y1, rgba, filled, width, frames) {
        const { hud } = drawing.layerOf(mod);
        if (hud.open(filled ? hudShape.fill : hudShape.outline, rgba, width, frames)) hud.place(x0, y0, x1, y1);
      },
    }),
    hudText: defineFunction({
      doc: "Draws text from its top left corner, in lines `size` pixels high (16).",
      params: [["x", t.number], ["y", t.number], ["text", t.string], color, size, frames],
      interruptible: true,
      run(mod, x, y, text, rgba, size, frames) {
        const { hud } = drawing.layerOf(mod);
        if (hud.openText(text, rgba, size, frames)) hud.place(x, y, 0, 0);
      },
    }),
    hudImage: defineFunction({
      doc: "Stretches a texture over a rectangle, multiplied by `tint`.",
      params: [...corners, ["texture", textureId], ["tint", colour], frames],
      interruptible: true,
      run(mod, x0, y0, x1, y1, texture, rgba, frames) {
        drawing.checkTexture(mod, texture);
        const { hud } = drawing.layerOf(mod);
        if (hud.openImage(texture, rgba, frames)) hud.place(x0, y0, x1, y1);
      },
    }),
  };
}

const doc =
  "Draws in the game's world, and on its HUD in window pixels from the top left. A shape stays for `frames` frames " +
  "(1). See [Drawing](drawing.md).";

export function drawNamespace(drawing: Drawing): Namespace {
  return defineNamespace("draw", doc, {
    ...inTheWorld(drawing),
    ...onTheHud(drawing),
    texture: defineFunction({
      doc:
        `Loads a PNG from the mod's folder, and gives its id. A mod can hold ${limits.textures}, until it is unloaded. ` +
        "A large one shows a moment later. With `opts` it is one for shaders, and with `layers` a texture array. " +
        "Refuses with the reason.",
      params: [
        ["path", t.string],
        ["opts", t.optional(textureStyle)],
      ],
      returns: t.integer,
      refusal: "throws",
      run: (mod, path, style) => drawing.textures.load(mod, path, style),
    }),
    sprite: defineFunction({
      doc:
        'Draws a texture that faces the camera, from a "world" or "worldLate" callback only. It is `2 * halfW` square, ' +
        "or with an axis `2 * halfL` long, with the PNG's bottom row at the head. False once the mod has drawn " +
        `${limits.sprites} in this frame.`,
      params: [
        ["texture", textureId],
        ["x", t.number],
        ["y", t.number],
        ["z", t.number],
        ["halfW", t.number],
        ["halfL", orZero],
        ["ax", orZero],
        ["ay", orZero],
        ["az", orZero],
        color,
        ["mode", blendMode],
      ],
      returns: t.boolean,
      interruptible: true,
      run(mod, texture, x, y, z, halfWidth, halfLength, axisX, axisY, axisZ, rgba, mode) {
        drawing.admitSprite(mod, texture);
        const style = (texture << modeBits) | mode;
        return drawing.sprites.add(style, x, y, z, halfWidth, halfLength, axisX, axisY, axisZ, rgba);
      },
    }),
    ...meshFunctions(drawing),
    on: defineFunction({
      doc: "Calls `fn` in each frame, just before the shapes of that stage are drawn. Returns a handle.",
      params: [
        ["stage", stage],
        ["fn", t.callback([["stage", stage]])],
      ],
      returns: t.handle,
      run: (mod, stage, callback) =>
        drawing.callbacks.add(mod, { stage, callback, [Symbol.dispose]: () => callback[Symbol.dispose]() }),
    }),
    off: defineFunction({
      doc: "Removes a draw callback. False if the handle is not one of this mod's.",
      params: [["handle", t.handle]],
      returns: t.boolean,
      run: (mod, handle) => drawing.callbacks.remove(mod, handle),
    }),
  });
}
