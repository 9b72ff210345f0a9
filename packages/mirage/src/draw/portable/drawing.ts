import type { Logger } from "@melange/core";
import type { Canvas } from "@melange/gl/portable";
import { ApiError, type Callback, Handles, type Mod } from "@melange/sandbox";
import type { Camera } from "../../stages/portable/camera.ts";
import { vertexCount } from "./geometry.ts";
import { HudList, type TextureNames } from "./hud-list.ts";
import { KeptMeshes } from "./kept-meshes.ts";
import { excesses, limits } from "./limits.ts";
import { type MeshDraw, MeshList } from "./mesh-list.ts";
import { SpriteList } from "./sprite-list.ts";
import type { Textures } from "./textures.ts";
import { WorldList } from "./world-list.ts";

export const drawStages = ["world", "worldLate", "hud"] as const;
export type DrawStage = (typeof drawStages)[number];

export interface DrawCallback extends Disposable {
  readonly stage: DrawStage;
  readonly callback: Callback<[DrawStage]>;
}

/** What a mod did in one frame. */
export class Counts {
  shapes = 0;
  sprites = 0;
  meshes = 0;
  /** Of those meshes. */
  vertices = 0;
  indices = 0;
  /** In its draw callbacks. */
  milliseconds = 0;
}

/** One version of one mod. What it drew goes when it does. */
export class Layer {
  readonly mod: Mod;
  readonly world = new WorldList();
  readonly worldLate = new WorldList();
  readonly hud = new HudList();
  counting = new Counts();
  lastFrame = new Counts();
  /** The texture that it used last, which is likely to be the next. */
  texture = Number.NaN;
  warned = false;

  constructor(mod: Mod) {
    this.mod = mod;
  }

  shows(stage: DrawStage): boolean {
    return this.mod.state === "running" && this[stage].length > 0;
  }
}

/** Collects what mods draw, stage by stage, and paints it in their load order. */
export class Drawing {
  readonly callbacks = new Handles<DrawCallback>("draw callbacks", limits.callbacks);
  readonly sprites = new SpriteList();
  readonly meshes = new MeshList();
  readonly keptMeshes = new KeptMeshes();
  readonly textures: Textures;
  // Replaced rather than changed, so that a mod stopped in the middle of a call cannot leave it half sorted.
  layers: readonly Layer[] = [];
  /** Told when a stage's callbacks have run. */
  observer: ((stage: DrawStage) => void) | undefined;
  readonly #log: Logger;
  #latest: Layer | undefined;
  #stage: DrawStage | undefined;
  /** Whose world callback is running. */
  #inWorld: Layer | undefined;

  constructor(textures: Textures, log: Logger) {
    this.textures = textures;
    this.#log = log;
  }

  layerOf(mod: Mod): Layer {
    const latest = this.#latest;
    return latest?.mod === mod ? latest : this.#switchTo(mod);
  }

  worldOf(mod: Mod): WorldList {
    const layer = this.layerOf(mod);
    return this.#stage === "worldLate" ? layer.worldLate : layer.world;
  }

  /** Throws unless the mod may draw a sprite of this texture now. It is small, so that V8 inlines it. */
  admitSprite(mod: Mod, texture: number): void {
    const layer = this.#inWorld;
    if (layer === undefined || layer.mod !== mod || layer.texture !== texture) this.#admitSlowly(mod, texture);
  }

  /** Throws outside the mod's world callbacks. */
  hasRoomForMesh(mod: Mod, vertices: number, indices: number): boolean {
    const { counting } = this.#layerInWorld(mod);
    return (
      counting.meshes < limits.meshCalls &&
      counting.vertices + vertices <= limits.drawnVertices &&
      counting.indices + indices <= limits.drawnIndices
    );
  }

  addMesh(mod: Mod, draw: MeshDraw): boolean {
    const vertices = vertexCount(draw.geometry);
    const indices = draw.geometry.indices.length;
    if (!this.hasRoomForMesh(mod, vertices, indices)) return false;
    const { counting } = this.#layerInWorld(mod);
    counting.meshes++;
    counting.vertices += vertices;
    counting.indices += indices;
    this.meshes.draws.push(draw);
    return true;
  }

  checkTexture(mod: Mod, id: number): void {
    const { path, style } = this.textures.own(mod, id);
    if (style?.layers) throw new ApiError(`${path} is a texture array, which only a shader can read`);
  }

  /** Whether anything is to be called or drawn at a stage. */
  wants(stage: DrawStage): boolean {
    for (const entry of this.callbacks.all) if (entry.stage === stage && !entry.callback.disabled) return true;
    return this.shows(stage);
  }

  /** Whether a stage has shapes, sprites and meshes aside. */
  shows(stage: DrawStage): boolean {
    for (const layer of this.layers) if (layer.shows(stage)) return true;
    return false;
  }

  /** Calls a stage's callbacks. Then paint it, and `age` it. */
  call(stage: DrawStage): void {
    const { sprites } = this;
    sprites.count = 0;
    this.meshes.clear();
    this.#stage = stage;
    for (const { stage: wanted, callback } of this.callbacks.all) {
      if (wanted !== stage || callback.mod.state !== "running") continue;
      const layer = this.layerOf(callback.mod);
      const { counting } = layer;
      const before = sprites.count;
      if (stage !== "hud") {
        this.#inWorld = layer;
        sprites.allow(limits.sprites - counting.sprites);
      }
      const started = performance.now();
      callback.call(stage);
      counting.milliseconds += performance.now() - started;
      counting.sprites += sprites.count - before;
    }
    this.#inWorld = undefined;
    this.#stage = undefined;
    this.observer?.(stage);
  }

  paintHud(canvas: Canvas, nameOf: TextureNames): void {
    for (const layer of this.layers) if (layer.shows("hud")) layer.hud.paint(canvas, nameOf);
  }

  paintWorld(stage: "world" | "worldLate", canvas: Canvas, camera: Camera): void {
    for (const layer of this.layers) if (layer.shows(stage)) layer[stage].paint(canvas, camera);
  }

  /** Counts a frame off a stage's shapes, whether or not they could be drawn. */
  age(stage: DrawStage): void {
    for (const layer of this.layers) {
      if (!layer.shows(stage)) continue;
      const list = layer[stage];
      layer.counting.shapes += list.length / list.recordLength;
      list.age();
      if (layer.warned || !list.exceeded) continue;
      layer.warned = true;
      const { id } = layer.mod;
      const advice = "It must draw less, or for fewer frames.";
      this.#log.warn(`${id} ${excesses[list.exceeded]}, so the rest is left out. ${advice}`, { mod: id });
    }
  }

  /** After the last stage of a frame. */
  endFrame(): void {
    this.textures.startFrame();
    for (const layer of this.layers) {
      const spare = layer.lastFrame;
      layer.lastFrame = layer.counting;
      layer.counting = spare;
      spare.shapes = spare.sprites = spare.meshes = spare.vertices = spare.indices = spare.milliseconds = 0;
    }
  }

  #admitSlowly(mod: Mod, texture: number): void {
    this.checkTexture(mod, texture);
    this.#layerInWorld(mod).texture = texture;
  }

  #layerInWorld(mod: Mod): Layer {
    const layer = this.#inWorld;
    if (layer?.mod !== mod) throw new ApiError('it works only inside a "world" or "worldLate" callback of wum.draw.on');
    return layer;
  }

  #switchTo(mod: Mod): Layer {
    this.#latest = this.layers.find((layer) => layer.mod === mod) ?? this.#adopt(mod);
    return this.#latest;
  }

  #adopt(mod: Mod): Layer {
    const layer = new Layer(mod);
    mod.onDispose(() => {
      this.layers = this.layers.filter((other) => other !== layer);
      this.#latest = undefined;
    });
    this.layers = [...this.layers, layer].sort((a, b) => a.mod.order - b.mod.order);
    return layer;
  }
}
