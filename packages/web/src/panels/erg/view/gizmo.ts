// The handles that move, turn and scale the selected detail.
import type { Vec3 } from "@melange/erg/model";
import { type Camera, Euler, Group, MathUtils, Object3D } from "three";
import { TransformControls } from "three/addons/controls/TransformControls.js";
import { alter, moveTo } from "../edit/things.ts";
import type { Workbench } from "../workbench.ts";
import { pose, turnOfFrame } from "./markers.ts";

const verbs = { translate: "Move", rotate: "Rotate", scale: "Scale" };

export class Gizmo {
  readonly root: Group = new Group();
  readonly controls: TransformControls;
  readonly #bench: Workbench;
  readonly #proxy = new Object3D();

  constructor(bench: Workbench, camera: Camera, element: HTMLElement, onChange: () => void) {
    this.#bench = bench;
    this.controls = new TransformControls(camera, element);
    this.controls.setColors(0xff5c57, 0x6fdc5c, 0x4d96ff, 0xffd166);
    this.controls.size = 0.85;
    this.controls.addEventListener("change", onChange);
    this.controls.addEventListener("objectChange", () => bench.attempt(() => this.#apply()));
    this.controls.addEventListener("mouseUp", () => bench.edit(`${verbs[this.controls.mode]} ${bench.selected?.name}`));
    this.root.add(this.#proxy, this.controls.getHelper());
  }

  update(): void {
    const { controls } = this;
    const { tool, gizmo, snap } = this.#bench.tools.get();
    const detail = tool === "select" ? this.#bench.selected : undefined;
    if (controls.dragging) return;
    if (detail) pose(this.#proxy, this.#bench.map, detail);
    if (detail) controls.attach(this.#proxy);
    else controls.detach();
    Object.assign(controls, {
      mode: gizmo,
      translationSnap: snap || null,
      rotationSnap: snap ? MathUtils.degToRad(15) : null,
      scaleSnap: snap ? 0.1 : null,
    });
  }

  #apply(): void {
    const { map, selected } = this.#bench;
    const { position, quaternion, scale } = this.#proxy;
    if (!selected) return;
    if (this.controls.mode === "translate") moveTo(map, selected, position.toArray());
    else if (this.controls.mode === "scale")
      alter(map, selected, { scale: scale.clone().clampScalar(-1000, 1000).toArray() });
    else {
      const { x, y, z } = new Euler().setFromQuaternion(
        turnOfFrame(map, selected.frame).invert().multiply(quaternion),
        "ZYX",
      );
      // The same turn, but 0, 120, 0 reads better than 180, 60, 180.
      const isFlipped = Math.abs(x) + Math.abs(z) > Math.PI + 1e-6;
      const opposite = (angle: number): number => angle - (angle < 0 ? -Math.PI : Math.PI);
      const rot = isFlipped ? [opposite(x), -opposite(y), opposite(z)] : [x, y, z];
      alter(map, selected, { rot: rot.map((angle) => (Math.abs(angle) < 1e-9 ? 0 : angle)) as Vec3 });
    }
  }
}
