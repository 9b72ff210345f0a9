import type { Camera, Scene } from "../../stages/index.ts";

/** What a uniform is fed from: four numbers, or sixteen. A `Param` is one. */
export interface Source {
  readonly values: Float32Array;
  readonly revision: number;
}

export class Vector implements Source {
  readonly values = new Float32Array(4);
  revision = 1;

  set(x: number, y = 0, z = 0, w = 1): void {
    const { values } = this;
    const { fround } = Math;
    if (values[0] === fround(x) && values[1] === fround(y) && values[2] === fround(z) && values[3] === fround(w))
      return;
    values[0] = x;
    values[1] = y;
    values[2] = z;
    values[3] = w;
    this.revision++;
  }

  setSize(width: number, height: number): void {
    this.set(width, height, 1 / width, 1 / height);
  }
}

const identity = Float32Array.from({ length: 16 }, (_, index) => +(index % 5 === 0));

class Matrix implements Source {
  readonly values = new Float32Array(new ArrayBuffer(64));
  revision = 1;

  set(matrix: Float32Array = identity): void {
    let same = 0;
    while (same < 16 && matrix[same] === this.values[same]) same++;
    if (same === 16) return;
    this.values.set(matrix);
    this.revision++;
  }
}

/** The uniforms that are alike for every pass of a stage. */
export class BuiltIns {
  readonly #sources = {
    mg_sceneResolution: new Vector(),
    mg_renderScale: new Vector(),
    mg_time: new Vector(),
    mg_frame: new Vector(),
    mg_nearFar: new Vector(),
    mg_proj: new Matrix(),
    mg_invProj: new Matrix(),
    mg_view: new Matrix(),
  };

  find(name: string): Source | undefined {
    return new Map<string, Source>(Object.entries(this.#sources)).get(name);
  }

  update({ width, height, window }: Scene, camera: Camera | undefined, frame: number): void {
    const sources = this.#sources;
    sources.mg_sceneResolution.setSize(width, height);
    sources.mg_renderScale.set(width / window.width, height / window.height);
    sources.mg_time.set(performance.now() / 1000);
    // A float counts exactly up to here.
    sources.mg_frame.set(frame % 2 ** 24);
    sources.mg_nearFar.set(camera?.near ?? 0, camera?.far ?? 1);
    sources.mg_proj.set(camera?.projection);
    sources.mg_invProj.set(camera?.inverseProjection);
    sources.mg_view.set(camera?.view);
  }
}
