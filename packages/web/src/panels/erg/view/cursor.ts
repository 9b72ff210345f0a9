// Shows what a click would do.
import { gridPoint } from "@melange/erg/model";
import {
  BoxGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { type Brush, brushCentre, type Piece, pieceFor, type Spot } from "../edit/sculpt.ts";

const tints = { carve: 0xff5c57, fill: 0x6fdc8c, paint: 0xffffff };
const onTop = { transparent: true, depthTest: false, depthWrite: false, fog: false };

export class Cursor {
  readonly root: Group = new Group();
  readonly #glass = new MeshBasicMaterial({ transparent: true, opacity: 0.34, depthWrite: false });
  readonly #forms = {
    sphere: new Mesh(new SphereGeometry(0.5, 24, 14), this.#glass),
    box: new Mesh(new BoxGeometry(), this.#glass).add(
      new LineSegments(new EdgesGeometry(new BoxGeometry()), new LineBasicMaterial({ ...onTop, opacity: 0.7 })),
    ),
  };
  readonly #frame = new LineSegments(new EdgesGeometry(new BoxGeometry()), new LineBasicMaterial({ color: 0xffd166 }));
  readonly #ring = new Mesh(
    new RingGeometry(0.94, 1, 56).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ ...onTop, color: 0xffb43c }),
  );

  constructor() {
    for (const object of [this.#forms.sphere, this.#forms.box, this.#frame, this.#ring])
      object.matrixAutoUpdate = false;
    for (const object of [this.#forms.sphere, this.#forms.box, this.#ring]) object.renderOrder = 3;
  }

  hide(): void {
    this.root.clear();
  }

  /** `home` is the frame of the stroke that is under way. */
  showBrush(pieces: ReadonlyMap<number, Piece>, spot: Spot, brush: Brush, home = pieceFor(pieces, spot, brush)): void {
    const under = pieces.get(spot.frame) as Piece;
    const centre = new Vector3(...gridPoint(under.frame.size, under.heights, brushCentre(spot, brush)));
    this.#glass.color.set(tints[brush.mode]);
    // A little larger, or its faces would flicker against the voxels'.
    this.#put(
      this.#forms[brush.size < 3 ? "box" : brush.form],
      centre,
      new Vector3().setScalar(brush.size + 0.06),
      under.matrix,
    );
    if (brush.mode === "carve") return;
    const { grid, matrix } = home ?? under;
    this.#put(this.#frame, grid.getCenter(new Vector3()), grid.getSize(new Vector3()), matrix);
  }

  showRing(point: Vector3, radius: number): void {
    this.#put(this.#ring, point, new Vector3().setScalar(radius));
  }

  showModel(model: Object3D, point: Vector3): void {
    const ghost = model.clone();
    ghost.position.copy(point);
    ghost.traverse((object) => Object.assign(object, { castShadow: false }));
    this.root.add(ghost);
  }

  #put(object: Object3D, centre: Vector3, size: Vector3, space = new Matrix4()): void {
    object.matrix.makeTranslation(centre).scale(size).premultiply(space);
    object.matrixWorldNeedsUpdate = true;
    this.root.add(object);
  }
}
