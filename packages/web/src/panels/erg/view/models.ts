// What stands for a detail in the view: the game's mesh if there is one, or else a shape of our own.
import { worldPerMapUnit } from "@melange/erg/model";
import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type MeshStandardMaterial,
  type Object3D,
  OctahedronGeometry,
  SphereGeometry,
  TorusGeometry,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Kind } from "../edit/things.ts";
import { looks } from "../looks.ts";

function part(geometry: BufferGeometry, y: number, color: string, glows = false): Mesh {
  const material = glows ? new MeshBasicMaterial({ color }) : new MeshLambertMaterial({ color });
  return Object.assign(new Mesh(geometry.translate(0, y, 0), material), { castShadow: true });
}

/** In map units, standing on the origin. */
function partsOf(kind: Kind): Mesh[] {
  const { colour } = looks[kind];
  switch (kind) {
    case "spawn":
      return [part(new CapsuleGeometry(0.3, 0.65, 4, 10), 0.62, colour)];
    case "mine":
      return [
        part(new CylinderGeometry(0.25, 0.4, 0.25, 12), 0.12, "#44484f"),
        part(new SphereGeometry(0.12, 8, 6), 0.3, "#ff4040", true),
      ];
    case "drum":
      return [part(new CylinderGeometry(0.45, 0.45, 1.2, 14), 0.6, colour)];
    case "crate":
      return [
        part(new BoxGeometry(1, 1, 1), 0.5, colour),
        ...[0.1, 0.9].map((y) => part(new BoxGeometry(1.1, 0.22, 1.1), y, "#8a5a26")),
      ];
    case "telepad":
      return [
        part(new CylinderGeometry(0.9, 1, 0.2, 20), 0.1, "#39465c"),
        ...[0.25, 0.6].map((y) =>
          part(new TorusGeometry(0.85 - y / 2, 0.07, 6, 24).rotateX(Math.PI / 2), y, colour, true),
        ),
      ];
    case "trigger":
      return [part(new OctahedronGeometry(0.45), 0.45, colour)];
    case "minefactory":
      return [
        part(new BoxGeometry(1.8, 1.2, 1.4), 0.6, colour),
        part(new CylinderGeometry(0.22, 0.28, 1, 10).translate(0.45, 0, 0), 1.7, "#44484f"),
      ];
    default:
      return [part(new BoxGeometry(0.6, 0.6, 0.6), 0.3, colour)];
  }
}

/** An object's knot has a worm as its resource, which is not what the player will see. */
const knots: readonly Kind[] = ["crate", "telepad", "trigger", "minefactory"];

export class Models {
  readonly #own = new Map<Kind, Object3D>();
  readonly #fetched = new Map<string, Object3D | undefined>();
  readonly #onLoad: () => void;

  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  /** To be cloned. A mesh that has yet to arrive, or never does, has our shape in its place. */
  of(kind: Kind, assetKey?: string): Object3D {
    const fetched = assetKey && !knots.includes(kind) && this.#fetch(assetKey);
    if (fetched) return fetched;
    const own = this.#own.get(kind) ?? new Group().add(...partsOf(kind));
    this.#own.set(kind, own);
    return own;
  }

  #fetch(key: string): Object3D | undefined {
    if (this.#fetched.has(key)) return this.#fetched.get(key);
    this.#fetched.set(key, undefined);
    new GLTFLoader().loadAsync(`/erg/assets/${key}.glb`).then(
      ({ scene }) => {
        scene.traverse((object) => {
          if (!(object instanceof Mesh)) return;
          object.material = new MeshLambertMaterial({
            color: (object.material as MeshStandardMaterial).color,
            flatShading: true,
          });
          object.castShadow = true;
        });
        scene.scale.setScalar(1 / worldPerMapUnit);
        this.#fetched.set(key, new Group().add(scene));
        this.#onLoad();
      },
      () => {},
    );
    return undefined;
  }
}
