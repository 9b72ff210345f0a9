import { ApiError, type ApiFunction, defineFunction, type Input, type Mod, type Table, t } from "@melange/sandbox";
import { colour } from "./colour.ts";
import type { Drawing } from "./drawing.ts";
import { checkLengths, checkVertices, convertIndices, readNumbers, strides } from "./geometry.ts";
import { limits } from "./limits.ts";
import {
  decide,
  keptOptions,
  listOptions,
  model,
  numberList,
  type Undecided,
  undecided,
  vertexFormat,
} from "./mesh-arguments.ts";

const textureOrNone = t.optional({ ...t.integer, expected: "a texture" }, 0);

/** Read before the call, since a mod's getters and metamethods must run under its budget. */
const copiedList = (most: number): Input<Float32Array<ArrayBuffer>> =>
  ({
    ...numberList,
    table(list): Float32Array<ArrayBuffer> {
      const { length } = list;
      if (length > most) throw new ApiError(`at most ${most} numbers expected, got ${length}`);
      const copy = new Float32Array(length);
      list.numbers(copy);
      return copy;
    },
  }) as Input<Float32Array<ArrayBuffer>>;

const placement = `texture?: number | null, model?: ${model.ts} | null`;
const bothForms =
  `(...args: [mesh: number, ${placement}, color?: ${colour.ts}, opts?: ${keptOptions.ts}] | ` +
  `[verts: ${numberList.ts}, idx: ${numberList.ts}, ${placement}, opts?: ${listOptions.ts}]): boolean`;

export function meshFunctions(drawing: Drawing): Record<string, ApiFunction> {
  function ownTexture(mod: Mod, given: Undecided): number {
    const id = decide("texture", given, textureOrNone);
    if (id !== 0) drawing.checkTexture(mod, id);
    return id;
  }

  function drawKept(
    mod: Mod,
    handle: number,
    texture: Undecided,
    at: Undecided,
    tint: Undecided,
    opts: Undecided,
  ): boolean {
    const geometry = drawing.keptMeshes.handles.get(mod, handle);
    if (!geometry) throw new ApiError(`${handle} is not a mesh from this mod's wum.draw.newMesh, or has been freed`);
    return drawing.addMesh(mod, {
      geometry,
      texture: ownTexture(mod, texture),
      model: decide("model", at, model),
      rgba: decide("color", tint, colour),
      look: decide("opts", opts, keptOptions),
    });
  }

  function drawLists(mod: Mod, verts: Table, idx: Table, tex: Undecided, at: Undecided, opts: Undecided): boolean {
    const [texture, matrix, look] = [
      ownTexture(mod, tex),
      decide("model", at, model),
      decide("opts", opts, listOptions),
    ];
    const [numbers, indices, stride] = [verts.length, idx.length, strides[look.format]];
    checkLengths(numbers, indices, stride);
    if (!drawing.hasRoomForMesh(mod, numbers / stride, indices)) return false;
    const geometry = drawing.meshes.take(numbers, indices, stride);
    const given = drawing.meshes.scratch(indices);
    readNumbers("verts", verts, geometry.vertices);
    readNumbers("idx", idx, given);
    checkVertices(geometry.vertices, stride);
    convertIndices(given, geometry);
    return drawing.addMesh(mod, { geometry, texture, model: matrix, rgba: look.color, look });
  }

  return {
    mesh: defineFunction({
      doc:
        'Draws triangles, from a "world" or "worldLate" callback only: `mesh(handle, texture, model, color, opts)` those ' +
        "of `newMesh`, and `mesh(verts, idx, texture, model, opts)` lists such as it takes. False once the mod has " +
        `drawn ${limits.meshCalls} meshes or ${limits.drawnVertices} vertices in this frame.`,
      params: [
        ["meshOrVerts", { ...undecided("integer|number[]", "a mesh or a list of numbers"), nil: undefined }],
        ["textureOrIdx", undecided("integer|number[]", "a texture or a list of numbers")],
        ["modelOrTexture", undecided(`${model.lua}|integer`, "a model or a texture")],
        ["colorOrModel", undecided("integer|string|table", "a colour or a model")],
        ["opts", undecided(listOptions.lua, "a table")],
      ],
      typescript: bothForms,
      returns: t.boolean,
      interruptible: true,
      run(mod, first, second, third, fourth, opts) {
        if (typeof first === "number") return drawKept(mod, first, second, third, fourth, opts);
        return drawLists(
          mod,
          decide("verts", first, numberList),
          decide("idx", second, numberList),
          third,
          fourth,
          opts,
        );
      },
    }),
    newMesh: defineFunction({
      doc:
        'Keeps a mesh on the GPU, and gives its handle. A vertex is `x, y, z, nx, ny, nz, u, v`, and with `"pntc"` also ' +
        '`r, g, b, a`. `idx` has three vertices for each triangle, counted from 1 in both languages. Refuses with "too ' +
        `many meshes" past ${limits.meshes} meshes or ${limits.keptVertices} vertices.`,
      params: [
        ["verts", copiedList(limits.meshVertices * strides.pntc)],
        ["idx", copiedList(limits.meshIndices)],
        ["format", vertexFormat],
      ],
      returns: t.handle,
      refusal: "throws",
      run(mod, vertices, given, format) {
        const geometry = { stride: strides[format], vertices, indices: new Uint16Array(given.length) };
        checkLengths(vertices.length, given.length, geometry.stride);
        checkVertices(vertices, geometry.stride);
        convertIndices(given, geometry);
        return drawing.keptMeshes.add(mod, geometry);
      },
    }),
    freeMesh: defineFunction({
      doc: "Frees a mesh of `newMesh`. False if the handle is not one of this mod's.",
      params: [["handle", t.handle]],
      returns: t.boolean,
      run: (mod, handle) => drawing.keptMeshes.handles.remove(mod, handle),
    }),
  };
}
