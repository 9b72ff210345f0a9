// jsimgui does not bind ImDrawData, so this reads it from memory. The offsets are those of imgui.h in 1.92.8.
import type { Picture } from "../portable/ui.ts";
import { heap, ImGui, pointerTo } from "./library.ts";

const DrawData = { lists: 16, textures: 56 };
const DrawList = { commands: 0, indices: 12, vertices: 24 };
const DrawCmd = { bytes: 64, texture: 16, textureId: 24, firstVertex: 32, firstIndex: 36, count: 40 };
const TextureData = { status: 4, id: 16, width: 28, height: 32, pixels: 40, updateY: 54, updateHeight: 58, unused: 72 };
const Status = { ok: 0, destroyed: 1, wantCreate: 2, wantUpdates: 3, wantDestroy: 4 };
/** Position and texture place as two floats each, then RGBA bytes. */
export const vertexBytes = 20;

export interface Texture {
  readonly width: number;
  readonly height: number;
  /** RGBA, valid until ImGui is next called. */
  pixels(): Uint8Array<ArrayBuffer>;
  /** Counts changes. The latest touched only the rows from `top` up to `bottom`. */
  revision: number;
  top: number;
  bottom: number;
}

/** Triangles of one texture within one clip rectangle. `vertices` and `indices`, of 16 bits, are places in `heap`. */
export interface DrawCall {
  readonly texture: Texture;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly vertices: number;
  readonly indices: number;
  readonly count: number;
}

/** Taken once a frame, since asking for a wasm memory's buffer is slow. */
let view: DataView;
const word = (address: number): number => view.getUint32(address, true);

function* pointersIn(vector: number): Generator<number> {
  for (let index = 0; index < word(vector); index++) yield word(word(vector + 8) + 4 * index);
}

/** Turns each frame that ImGui renders into calls, and plays the part of its texture backend. */
export class DrawReader {
  readonly #atlases = new Map<number, Texture>();
  readonly #pictures = new WeakMap<Picture, Texture>();
  /** This frame's pictures. ImGui knows each by its place in here, from 1. */
  readonly #shown: Texture[] = [];

  /** The id under which ImGui can draw a picture in this frame. */
  idOf(picture: Picture): number {
    const { width, height } = picture;
    let texture = this.#pictures.get(picture);
    if (!texture) {
      if (picture.pixels.length !== 4 * width * height) throw new RangeError(`A picture is not ${width} by ${height}.`);
      const pixels = (): Uint8Array<ArrayBuffer> => picture.pixels as Uint8Array<ArrayBuffer>;
      texture = { width, height, pixels, revision: 1, top: 0, bottom: height };
      this.#pictures.set(picture, texture);
    }
    return this.#shown.push(texture);
  }

  /** After `ImGui.Render`. */
  read(): DrawCall[] {
    const data = pointerTo(ImGui.GetDrawData());
    view = heap();
    for (const atlas of pointersIn(word(data + DrawData.textures))) this.#update(atlas);
    const calls: DrawCall[] = [];
    for (const list of pointersIn(data + DrawData.lists)) {
      const [vertices, indices] = [word(list + DrawList.vertices + 8), word(list + DrawList.indices + 8)];
      const first = word(list + DrawList.commands + 8);
      for (let at = first; at < first + word(list + DrawList.commands) * DrawCmd.bytes; at += DrawCmd.bytes) {
        const atlas = word(at + DrawCmd.texture);
        const texture = atlas ? this.#atlases.get(atlas) : this.#shown[word(at + DrawCmd.textureId) - 1];
        const count = word(at + DrawCmd.count);
        if (!texture || count === 0) continue;
        calls.push({
          texture,
          left: view.getFloat32(at, true),
          top: view.getFloat32(at + 4, true),
          right: view.getFloat32(at + 8, true),
          bottom: view.getFloat32(at + 12, true),
          vertices: vertices + vertexBytes * word(at + DrawCmd.firstVertex),
          indices: indices + 2 * word(at + DrawCmd.firstIndex),
          count,
        });
      }
    }
    this.#shown.length = 0;
    return calls;
  }

  #update(atlas: number): void {
    const status = word(atlas + TextureData.status);
    const report = (next: number, id: number): void => {
      view.setUint32(atlas + TextureData.status, next, true);
      view.setUint32(atlas + TextureData.id, id, true);
    };
    const known = this.#atlases.get(atlas);
    if (status === Status.wantCreate) {
      const [width, height] = [word(atlas + TextureData.width), word(atlas + TextureData.height)];
      const pixels = (): Uint8Array<ArrayBuffer> =>
        new Uint8Array(heap().buffer, word(atlas + TextureData.pixels), 4 * width * height);
      this.#atlases.set(atlas, { width, height, pixels, revision: 1, top: 0, bottom: height });
      report(Status.ok, atlas);
    } else if (status === Status.wantUpdates && known) {
      known.revision++;
      known.top = view.getUint16(atlas + TextureData.updateY, true);
      known.bottom = known.top + view.getUint16(atlas + TextureData.updateHeight, true);
      report(Status.ok, atlas);
    } else if (status === Status.wantDestroy && word(atlas + TextureData.unused) > 0) {
      this.#atlases.delete(atlas);
      report(Status.destroyed, 0);
    }
  }
}
