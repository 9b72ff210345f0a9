// The details in the view.
import { type Detail, type Scene, worldPerMapUnit } from "@melange/erg/model";
import {
  Box3,
  Box3Helper,
  BufferGeometry,
  Euler,
  Group,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  QuadraticBezierCurve3,
  Quaternion,
  type Ray,
  SphereGeometry,
  Vector3,
} from "three";
import type { MapDocument } from "../edit/document.ts";
import { type Kind, kindOf, objectAt, placeOf } from "../edit/things.ts";
import { looks } from "../looks.ts";
import type { Models } from "./models.ts";

export interface Marker {
  readonly detail: Detail;
  readonly kind: Kind;
  readonly model: Object3D;
  readonly object: Object3D;
  readonly bounds: Box3;
  readonly hasMesh: boolean;
}

export function turnOfFrame(map: MapDocument, frame: number): Quaternion {
  const turn = new Quaternion();
  new Matrix4().fromArray(map.matrices.get(frame) as number[]).decompose(new Vector3(), turn, new Vector3());
  return turn.normalize();
}

export function pose(object: Object3D, map: MapDocument, detail: Detail): void {
  object.position.fromArray(placeOf(map, detail));
  object.quaternion.setFromEuler(new Euler(...detail.rot, "ZYX")).premultiply(turnOfFrame(map, detail.frame));
  object.scale.fromArray(detail.scale);
  object.updateMatrixWorld();
}

export class Markers {
  readonly root: Group = new Group();
  readonly byId: Map<number, Marker> = new Map();
  readonly #map: MapDocument;
  readonly #models: Models;
  readonly #outline = new Box3Helper(new Box3(), 0xffb43c);
  readonly #reaches = new Group();
  readonly #reach = new Mesh(
    new SphereGeometry(1, 28, 16),
    new MeshBasicMaterial({ color: looks.trigger.colour, transparent: true, opacity: 0.25, depthWrite: false }),
  );
  readonly #links = new LineSegments(new BufferGeometry(), new LineBasicMaterial({ color: looks.telepad.colour }));

  constructor(map: MapDocument, models: Models) {
    this.#map = map;
    this.#models = models;
    this.#reach.renderOrder = 2;
    this.root.add(this.#outline, this.#reaches, this.#links);
  }

  /** Makes anew only the markers of details that have changed. */
  show(scene: Scene, previews: Readonly<Record<string, string>>): void {
    const gone = new Set(this.byId.keys());
    for (const detail of scene.details) {
      gone.delete(detail.id);
      const [kind, key] = [
        kindOf(scene, detail),
        Object.hasOwn(previews, detail.resource) ? previews[detail.resource] : undefined,
      ];
      const [model, old] = [this.#models.of(kind, key), this.byId.get(detail.id)];
      if (old?.detail === detail && old.model === model) continue;
      old?.object.removeFromParent();
      const object = model.clone();
      pose(object, this.#map, detail);
      this.root.add(object);
      // Never too small to click.
      const bounds = new Box3()
        .setFromCenterAndSize(object.position.clone().setY(object.position.y + 0.4), new Vector3(0.8, 0.8, 0.8))
        .expandByObject(object);
      this.byId.set(detail.id, { detail, kind, model, object, bounds, hasMesh: key !== undefined });
    }
    for (const id of gone) {
      this.byId.get(id)?.object.removeFromParent();
      this.byId.delete(id);
    }
    this.#showObjects(scene);
  }

  select(id: number | undefined): void {
    const bounds = this.byId.get(id ?? 0)?.bounds;
    this.#outline.visible = bounds !== undefined;
    if (bounds) this.#outline.box.copy(bounds).expandByScalar(0.08);
  }

  /** The first that a ray meets within a distance. One that the eye is inside, such as a sky box, does not count. */
  pick(ray: Ray, within: number): number | undefined {
    const point = new Vector3();
    let [best, nearest]: [number | undefined, number] = [undefined, within];
    for (const { detail, bounds } of this.byId.values()) {
      const distance = !bounds.containsPoint(ray.origin) && ray.intersectBox(bounds, point)?.distanceTo(ray.origin);
      if (distance && distance < nearest) [best, nearest] = [detail.id, distance];
    }
    return best;
  }

  /** Each trigger's reach, and an arc between the telepads of a group. */
  #showObjects(scene: Scene): void {
    const lastPads = new Map<number, Vector3>();
    const points: Vector3[] = [];
    this.#reaches.clear();
    for (const {
      detail,
      object: { position },
    } of this.byId.values()) {
      const object = objectAt(scene, detail);
      if (object?.type === "trigger") {
        const reach = this.#reach.clone();
        reach.position.copy(position);
        reach.scale.setScalar(object.trigger.radius / worldPerMapUnit);
        this.#reaches.add(reach);
      } else if (object?.type === "telepad") {
        const from = lastPads.get(object.group);
        lastPads.set(object.group, position);
        if (!from) continue;
        const top = from
          .clone()
          .lerp(position, 0.5)
          .setY(Math.max(from.y, position.y) + from.distanceTo(position) / 2);
        // Taken in pairs, the points make a dashed line.
        points.push(...new QuadraticBezierCurve3(from, top, position).getPoints(47));
      }
    }
    this.#links.geometry.dispose();
    this.#links.geometry = new BufferGeometry().setFromPoints(points);
    this.#links.visible = points.length > 0;
  }
}
