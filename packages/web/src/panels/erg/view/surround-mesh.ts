import { type Surround, surroundCells, surroundPoint, surroundSide } from "@melange/erg/model";
import type { Palette } from "@melange/runtime/api";
import {
  BufferAttribute,
  Color,
  GridHelper,
  Group,
  Mesh,
  MeshLambertMaterial,
  Plane,
  PlaneGeometry,
  type Raycaster,
  Vector3,
} from "three";

const [[least, floor], [most]] = [surroundPoint(0, 0, 0), surroundPoint(surroundSide - 1, 0, 0)];
export const surroundCellSize: number = (most - least) / (surroundSide - 1);

/** A point of the map, in the surround's cells. */
export const surroundCellOf = ({ x, z }: Vector3): [number, number] => [
  (x - least) / surroundCellSize,
  (z - least) / surroundCellSize,
];

/** The colours of the base and the second texture. */
export const surroundColours = (palette: Palette | undefined): [Color, Color] => [
  new Color(palette?.colours[0] ?? 0xd8c898),
  new Color(palette?.colours[1] ?? 0x6f9a4a),
];

export class SurroundMesh {
  readonly root: Group = new Group();
  readonly #mesh = new Mesh(
    new PlaneGeometry(1, 1, surroundSide - 1, surroundSide - 1),
    new MeshLambertMaterial({ vertexColors: true, transparent: true }),
  );
  readonly #grid = new GridHelper(most - least, 10, 0xffffff, 0xffffff);
  #shown: unknown[] = [];

  constructor() {
    this.#mesh.geometry.setAttribute("color", new BufferAttribute(new Float32Array(surroundCells * 4), 4));
    this.#mesh.receiveShadow = true;
    this.#grid.position.y = floor + 0.05;
    Object.assign(this.#grid.material, { transparent: true, opacity: 0.45 });
    this.root.add(this.#mesh, this.#grid);
  }

  /** Unless it is being painted, it fades out under the water, and so has no hard edge. */
  show(surround: Surround | undefined, palette: Palette | undefined, water: number, isPainting: boolean): void {
    const shown = [surround, palette, water, isPainting];
    if (shown.every((value, index) => value === this.#shown[index])) return;
    this.#shown = shown;
    this.#grid.visible = isPainting;
    this.#mesh.visible = surround !== undefined;
    if (!surround) return;
    const { geometry } = this.#mesh;
    const [points, colours] = [geometry.getAttribute("position"), geometry.getAttribute("color")];
    const [[base, second], mixed] = [surroundColours(palette), new Color()];
    for (let cell = 0; cell < surroundCells; cell++) {
      const [x, y, z] = surroundPoint(
        cell % surroundSide,
        Math.floor(cell / surroundSide),
        surround.heights[cell] as number,
      );
      const { r, g, b } = mixed.lerpColors(base, second, (surround.blend[cell] as number) / 255);
      points.setXYZ(cell, x, y, z);
      colours.setXYZW(cell, r, g, b, Math.min(1, Math.max(isPainting ? 0.25 : 0, 1 - (water - y) / 1.5)));
    }
    points.needsUpdate = colours.needsUpdate = true;
    geometry.computeVertexNormals();
    geometry.computeBoundingSphere();
  }

  /** With `orFloor`, a level without a surround is met where a flat one would be. */
  pick(caster: Raycaster, orFloor: boolean): Vector3 | undefined {
    if (this.#mesh.visible) return caster.intersectObject(this.#mesh, false)[0]?.point;
    const point = orFloor && caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -floor), new Vector3());
    return point && Math.max(Math.abs(point.x), Math.abs(point.z)) <= most ? point : undefined;
  }
}
