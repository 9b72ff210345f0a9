import { mat4 } from "gl-matrix";

const matrix = (): Float32Array<ArrayBuffer> => new Float32Array(new ArrayBuffer(64));

/** What the picture is drawn from. Matrices are in the order of `glLoadMatrixf`; they stay put and are overwritten. */
export class Camera {
  readonly view = matrix();
  readonly projection = matrix();
  /** Its columns are the camera's right, up, back and position. */
  readonly inverseView = matrix();
  readonly inverseProjection = matrix();
  readonly viewProjection = matrix();

  get near(): number {
    return (this.projection[14] as number) / ((this.projection[10] as number) - 1);
  }

  get far(): number {
    return (this.projection[14] as number) / ((this.projection[10] as number) + 1);
  }

  /** Vertical, in degrees. */
  get fov(): number {
    return (360 / Math.PI) * Math.atan(1 / (this.projection[5] as number));
  }

  /** Works out the rest from `view` and `projection`. False if they are not those of a camera. */
  derive(): boolean {
    mat4.multiply(this.viewProjection, this.projection, this.view);
    return (
      mat4.invert(this.inverseView, this.view) !== null &&
      mat4.invert(this.inverseProjection, this.projection) !== null &&
      Number.isFinite(mat4.frob(this.viewProjection))
    );
  }
}
