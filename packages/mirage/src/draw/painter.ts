import { type Logger, Unavailable } from "@melange/core";
import type { Frames } from "@melange/engine";
import { currentContext, GL, GlBatch, type GlContext, paintFrame, paintScene, windowGuard } from "@melange/gl";
import type { Camera, StageContext } from "../stages/index.ts";
import type { MeshRenderer } from "./mesh-renderer.ts";
import type { Drawing } from "./portable/drawing.ts";
import { SpriteMesh } from "./portable/sprite-mesh.ts";
import { SpriteRenderer } from "./sprite-renderer.ts";
import { type TextureUploads, uploadsIn } from "./texture-uploads.ts";

/** What drawing needs in one context. */
interface Tools {
  readonly uploads: TextureUploads;
  readonly sprites: SpriteRenderer;
  readonly testDepth: GlBatch;
  meshes?: MeshRenderer | "refused";
}

/** Puts what mods have drawn on the screen. */
export class Painter {
  /** Sprites' draw calls, and the time taken by all painting. They add up until the owner resets them. */
  drawCalls = 0;
  milliseconds = 0;
  readonly #drawing: Drawing;
  readonly #frames: Frames;
  readonly #mesh = new SpriteMesh();
  readonly #tools = new WeakMap<GlContext, Tools>();
  readonly #log: Logger;
  #latest: Tools | undefined;
  #meshRenderer: typeof MeshRenderer | "loading" | undefined;
  #meshesFreed = 0;

  constructor(drawing: Drawing, frames: Frames, log: Logger) {
    this.#log = log;
    this.#drawing = drawing;
    this.#frames = frames;
  }

  world(stage: "world" | "worldLate", { gl, scene }: StageContext, camera: Camera): void {
    const started = performance.now();
    const drawing = this.#drawing;
    const tools = this.#toolsOf(gl);
    const { uploads, sprites, testDepth } = tools;
    uploads.catchUp(this.#frames.count);
    testDepth.run();
    if (drawing.meshes.draws.length > 0) {
      this.#meshesOf(gl, tools)?.draw(drawing.meshes.draws, camera, uploads.nameOf);
      testDepth.run();
    }
    if (drawing.shows(stage)) paintScene(gl, scene, (canvas) => drawing.paintWorld(stage, canvas, camera));
    if (drawing.sprites.count > 0) {
      this.#mesh.build(drawing.sprites, camera);
      this.drawCalls += sprites.draw(this.#mesh, camera, uploads.nameOf);
    }
    this.milliseconds += performance.now() - started;
  }

  hud({ gl, scene }: StageContext): void {
    const started = performance.now();
    const { uploads } = this.#toolsOf(gl);
    uploads.catchUp(this.#frames.count);
    paintScene(gl, scene, (canvas) => this.#drawing.paintHud(canvas, uploads.nameOf));
    this.milliseconds += performance.now() - started;
  }

  /** Over the finished frame, which needs no address of the game's. */
  hudOnWindow(): void {
    const started = performance.now();
    const nameOf = this.#uploadOnWindow()?.nameOf;
    if (nameOf) paintFrame(this.#frames.deviceContext, (canvas) => this.#drawing.paintHud(canvas, nameOf));
    this.milliseconds += performance.now() - started;
  }

  /** Between frames, so that texels do not wait in memory for their first use. */
  tendTextures(): void {
    if (this.#latest?.uploads.behind ?? this.#drawing.textures.all.size > 0) this.#uploadOnWindow();
  }

  /** Between frames: gets ready for the first mesh, and gives back the memory of freed ones. */
  tendMeshes(): void {
    const { handles, freed } = this.#drawing.keptMeshes;
    if (!this.#meshRenderer && handles.all.length > 0) this.#loadMeshRenderer();
    if (freed === this.#meshesFreed) return;
    this.#meshesFreed = freed;
    const gl = currentContext();
    const meshes = gl && this.#tools.get(gl)?.meshes;
    if (typeof meshes === "object") meshes.deleteBuffers();
  }

  /** It is there by the next frame. */
  #loadMeshRenderer(): void {
    this.#meshRenderer = "loading";
    void import("./mesh-renderer.ts").then((loaded) => {
      this.#meshRenderer = loaded.MeshRenderer;
    });
  }

  #meshesOf(gl: GlContext, tools: Tools): MeshRenderer | undefined {
    if (!this.#meshRenderer) this.#loadMeshRenderer();
    try {
      if (typeof this.#meshRenderer === "function") tools.meshes ??= new this.#meshRenderer(gl);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      tools.meshes = "refused";
      this.#log.error(`Mods' meshes are not drawn, because ${error.message}. Update the driver.`);
    }
    return tools.meshes === "refused" ? undefined : tools.meshes;
  }

  #uploadOnWindow(): TextureUploads | undefined {
    const gl = currentContext();
    if (!gl) return undefined;
    const { uploads } = this.#toolsOf(gl);
    if (uploads.behind) windowGuard(gl).borrow(() => uploads.catchUp(this.#frames.count));
    return uploads;
  }

  #toolsOf(gl: GlContext): Tools {
    const tools = this.#tools.get(gl) ?? this.#adopt(gl);
    if (tools !== this.#latest) this.#latest?.uploads.abandonUpload();
    this.#latest = tools;
    return tools;
  }

  #adopt(gl: GlContext): Tools {
    const testDepth = new GlBatch(gl);
    testDepth.add("glEnable", GL.DEPTH_TEST);
    testDepth.add("glDepthFunc", GL.LEQUAL);
    testDepth.add("glDepthMask", 0);
    testDepth.add("glEnable", GL.MULTISAMPLE);
    const tools = {
      uploads: uploadsIn(gl, this.#drawing.textures),
      sprites: new SpriteRenderer(gl),
      testDepth,
    };
    this.#tools.set(gl, tools);
    return tools;
  }
}
