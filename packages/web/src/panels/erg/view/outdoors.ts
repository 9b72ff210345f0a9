// The sky, the light and the sea.
import {
  BackSide,
  type Box3,
  BufferAttribute,
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Sphere,
  SphereGeometry,
  Vector3,
} from "three";

// biome-ignore format: a table.
const times = {
  DAY: { zenith: 0x3f86d8, horizon: 0xc4e2f5, sea: 0x2f93c4, deep: 0x14568c, sun: 0xfff3dd, sky: 0xd3e4ff, ground: 0x9a8c78, power: 2.5, from: [-0.6, 1, 0.7] },
  EVENING: { zenith: 0x4a4f96, horizon: 0xf6b584, sea: 0x5679a8, deep: 0x33406f, sun: 0xffb673, sky: 0xbcaed6, ground: 0x7d6462, power: 2.5, from: [-1, 0.5, 0.65] },
  NIGHT: { zenith: 0x080d26, horizon: 0x2c4070, sea: 0x1b3c6b, deep: 0x0b1836, sun: 0xa9c1ff, sky: 0x8092cb, ground: 0x434a66, power: 1.1, from: [-0.4, 1, 0.6] },
} as const;

export class Outdoors {
  readonly root: Group = new Group();
  readonly fog: Fog = new Fog(0);
  readonly #sun = new DirectionalLight();
  readonly #ambient = new HemisphereLight(0, 0, 1.8);
  readonly #extent: Sphere;
  readonly #dome = new Mesh(
    new SphereGeometry(1, 16, 48),
    new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false, depthTest: false, depthWrite: false }),
  );
  readonly #sea = new Mesh(
    new PlaneGeometry(2, 2, 8, 8).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ transparent: true, opacity: 0.66, depthWrite: false }),
  );
  #time = "";

  constructor(land: Box3) {
    this.#extent = land.getBoundingSphere(new Sphere());
    const { radius } = this.#extent;
    const { shadow } = this.#sun;
    this.#sun.castShadow = true;
    this.#sun.target.position.copy(this.#extent.center);
    Object.assign(shadow.camera, {
      left: -radius,
      right: radius,
      top: radius,
      bottom: -radius,
      near: radius,
      far: 5 * radius,
    });
    shadow.mapSize.set(2048, 2048);
    shadow.normalBias = radius / 600;
    shadow.intensity = 0.85;
    this.#dome.renderOrder = -1;
    this.#sea.renderOrder = 1;
    this.root.add(this.#dome, this.#sea, this.#ambient, this.#sun, this.#sun.target);
  }

  /** In map units. It is drawn a hair lower, so as not to flicker against land at the same height. */
  set waterLevel(level: number) {
    this.#sea.position.y = level - 0.04;
  }

  /** Says whether that changed anything. */
  setTime(name: string): boolean {
    if (name === this.#time) return false;
    this.#time = name;
    const time = times[name.toUpperCase() as keyof typeof times] ?? times.DAY;
    const { center, radius } = this.#extent;
    this.#sun.color.set(time.sun);
    this.#sun.intensity = time.power;
    this.#sun.position
      .fromArray(time.from)
      .setLength(3 * radius)
      .add(center);
    this.#ambient.color.set(time.sky);
    this.#ambient.groundColor.set(time.ground);
    this.#sea.material.color.set(time.sea);
    this.fog.color.set(time.horizon);
    const points = this.#dome.geometry.getAttribute("position");
    const colours = Array.from({ length: points.count }, (_, index) => {
      const y = points.getY(index);
      const away = y > 0 ? Math.sqrt(y) : Math.min(1, Math.max(0, -y - 0.05) * 4);
      return new Color(time.horizon).lerp(new Color(y > 0 ? time.zenith : time.deep), away).toArray();
    });
    this.#dome.geometry.setAttribute("color", new BufferAttribute(Float32Array.from(colours.flat()), 3));
    return true;
  }

  /** Keeps the horizon around the eye. Gives how far the camera has to see. */
  follow(eye: Vector3): number {
    const far = 4 * (eye.distanceTo(this.#extent.center) + Math.max(100, this.#extent.radius));
    Object.assign(this.fog, { near: far / 3, far });
    this.#dome.position.copy(eye);
    this.#dome.scale.setScalar(far);
    this.#sea.position.copy(new Vector3(eye.x, this.#sea.position.y, eye.z));
    this.#sea.scale.set(1.5 * far, 1, 1.5 * far);
    return 2 * far;
  }
}
