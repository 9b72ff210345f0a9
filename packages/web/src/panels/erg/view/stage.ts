// The 3D view. It draws only after something has changed.
import { type Scene as LevelScene, type Vec3, worldPerMapUnit } from "@melange/erg/model";
import type { Palette } from "@melange/runtime/api";
import { Box3, MathUtils, MOUSE, PerspectiveCamera, Raycaster, Scene, Sphere, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { View, Workbench } from "../workbench.ts";
import { Cursor } from "./cursor.ts";
import { Gizmo } from "./gizmo.ts";
import { Labels } from "./labels.ts";
import { Land, pickLand } from "./land.ts";
import { Markers } from "./markers.ts";
import { materialSheet } from "./material-sheet.ts";
import { Models } from "./models.ts";
import { Outdoors } from "./outdoors.ts";
import { Pointer } from "./pointer.ts";
import { SurroundMesh } from "./surround-mesh.ts";

/** Shadows take a second pass over every mesh, so with more than these they wait for the end of a stroke. */
const mostLiveShadows = 300;

export class Stage implements View {
  readonly camera: PerspectiveCamera = new PerspectiveCamera(42);
  readonly cursor: Cursor = new Cursor();
  readonly labels: Labels = new Labels();
  readonly surround: SurroundMesh = new SurroundMesh();
  readonly models: Models = new Models(() => this.#refresh());
  readonly land: Land;
  readonly markers: Markers;
  readonly gizmo: Gizmo;
  readonly orbit: OrbitControls;
  readonly #bench: Workbench;
  readonly #renderer = new WebGLRenderer({ antialias: true });
  readonly #scene = new Scene();
  readonly #outdoors: Outdoors;
  readonly #pointer: Pointer;
  readonly #extent: Box3;
  readonly #stops: (() => void)[];
  #previews: Readonly<Record<string, string>>;
  #palette: Palette | undefined;
  #marked: LevelScene | undefined;
  #frame: number | undefined;
  #dimming: ReturnType<typeof setTimeout> | undefined;
  #areShadowsStale = false;
  #isDisposed = false;

  /** Throws if the browser has no WebGL 2. */
  constructor(holder: HTMLElement, bench: Workbench, previews: Readonly<Record<string, string>>) {
    const { map } = bench;
    const canvas = this.#renderer.domElement;
    this.#bench = bench;
    this.#previews = previews;
    this.land = new Land(map);
    const solid = this.land.snapshot().reduce((all, { bounds }) => all.union(bounds), new Box3());
    this.#extent = solid.isEmpty() ? new Box3().setFromCenterAndSize(new Vector3(), new Vector3(40, 10, 40)) : solid;
    this.#outdoors = new Outdoors(this.land.bounds.union(this.#extent));
    this.markers = new Markers(map, this.models);
    holder.append(canvas, this.labels.canvas);

    // In this order, each knows whether one before it has taken a press.
    this.gizmo = new Gizmo(bench, this.camera, canvas, this.draw);
    this.#pointer = new Pointer(this, bench, canvas);
    this.orbit = Object.assign(new OrbitControls(this.camera, canvas), {
      zoomToCursor: true,
      minDistance: 1,
      maxDistance: 5000,
      zoomSpeed: 1.6,
    });
    this.orbit.mouseButtons.MIDDLE = MOUSE.ROTATE;
    this.orbit.addEventListener("change", this.draw);

    Object.assign(this.#renderer.shadowMap, { enabled: true, autoUpdate: false, needsUpdate: true });
    this.#scene.fog = this.#outdoors.fog;
    this.#scene.add(
      ...[this.#outdoors, this.land, this.surround, this.markers, this.cursor, this.gizmo].map(({ root }) => root),
    );
    this.camera.aspect = holder.clientWidth / holder.clientHeight || 1.5;
    if (bench.pose) this.#aim(new Vector3(...bench.pose.target), new Vector3(...bench.pose.eye));
    else this.showAll("side");

    const sizes = new ResizeObserver(() => this.#resize(holder));
    sizes.observe(holder);
    canvas.addEventListener("webglcontextrestored", () => this.#refresh());
    map.landListeners.add(this.#relight);
    this.#stops = [
      map.shape.watch(this.draw),
      bench.tools.watch(this.draw),
      () => map.landListeners.delete(this.#relight),
      () => sizes.disconnect(),
    ];
  }

  readonly draw = (): void => {
    if (!this.#isDisposed) this.#frame ??= requestAnimationFrame(() => this.#render());
  };

  async setPalette(palette: Palette | undefined): Promise<void> {
    this.#palette = palette;
    const more = palette?.entries.flatMap(({ resource, preview }) => (preview ? [[resource, preview]] : [])) ?? [];
    this.#previews = { ...this.#previews, ...Object.fromEntries(more) };
    const sheet = await materialSheet(palette);
    if (palette !== this.#palette) return;
    this.land.material.map?.dispose();
    Object.assign(this.land.material, { map: sheet, needsUpdate: true });
    this.#refresh();
  }

  groundUnder([x, y, z]: Vec3): Vec3 | undefined {
    const parts = this.land.snapshot();
    const cast = (from: number, way: number): Vector3 | undefined =>
      pickLand(parts, new Raycaster(new Vector3(x, from, z), new Vector3(0, way, 0)))?.point;
    // What is buried comes up to the first surface above it.
    let above: Vector3 | undefined;
    for (let next = cast(this.land.bounds.max.y + 1, -1); next && next.y > y + 0.01; next = cast(next.y - 0.01, -1))
      above = next;
    const isBuried = above !== undefined && above.y < (cast(y + 0.01, 1)?.y ?? Number.POSITIVE_INFINITY);
    const onSurround = (): Vector3 | undefined =>
      this.surround.pick(new Raycaster(new Vector3(x, 10, z), new Vector3(0, -1, 0)), false);
    return ((isBuried ? above : cast(y + 0.01, -1)) ?? above ?? onSurround())?.toArray();
  }

  lookAt(point: Vec3): void {
    const target = new Vector3(...point);
    this.#aim(target, this.camera.position.clone().sub(this.orbit.target).clampLength(6, 28).add(target));
  }

  showAll(from: "side" | "above"): void {
    const extent =
      this.#bench.tools.get().tool === "surround"
        ? new Sphere(new Vector3(), 115)
        : this.#extent.getBoundingSphere(new Sphere());
    const distance =
      (0.8 * extent.radius) / Math.tan(MathUtils.degToRad(this.camera.fov / 2)) / Math.min(1, this.camera.aspect);
    const target = extent.center.setY(extent.center.y - (from === "side" ? extent.radius / 7 : 0));
    this.#aim(
      target,
      (from === "side" ? new Vector3(0.5, 0.68, 1) : new Vector3(0, 1, 0.001)).setLength(distance).add(target),
    );
  }

  cancel(): boolean {
    const wasDragging = this.#pointer.cancel() || this.gizmo.controls.dragging;
    this.gizmo.controls.dragging = false;
    this.#bench.map.rollBack();
    return wasDragging;
  }

  dispose(): void {
    this.cancel();
    this.#isDisposed = true;
    this.#bench.pose = { eye: this.camera.position.toArray(), target: this.orbit.target.toArray() };
    cancelAnimationFrame(this.#frame ?? 0);
    clearTimeout(this.#dimming);
    for (const stop of this.#stops) stop();
    for (const part of [this.orbit, this.gizmo.controls, this.land, this.#renderer]) part.dispose();
    // This frees all else that the GPU holds.
    this.#renderer.forceContextLoss();
    this.#renderer.domElement.remove();
    this.labels.canvas.remove();
  }

  readonly #relight = (): void => {
    this.#areShadowsStale = true;
    this.draw();
  };

  #refresh(): void {
    this.#marked = undefined;
    this.#relight();
  }

  #aim(target: Vector3, eye: Vector3): void {
    this.orbit.target.copy(target);
    this.camera.position.copy(eye);
    this.orbit.update();
    this.camera.updateMatrixWorld();
  }

  #resize({ clientWidth, clientHeight }: HTMLElement): void {
    if (clientWidth === 0 || clientHeight === 0) return;
    this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(2, devicePixelRatio));
    this.camera.aspect = clientWidth / clientHeight;
    // At once, since the canvas is now blank.
    this.#render();
  }

  #label(): void {
    const { tool, selected, labels } = this.#bench.tools.get();
    this.labels.draw(this.markers.byId.values(), this.camera, selected, labels && tool !== "surround");
  }

  #dimLabels(): void {
    const [parts, eye] = [this.land.snapshot(), this.camera.position];
    this.labels.dim((point) => {
      const caster = new Raycaster(eye, point.clone().sub(eye).normalize(), 0, eye.distanceTo(point));
      return pickLand(parts, caster) !== undefined;
    });
    this.#label();
  }

  #render(): void {
    const { map, tools } = this.#bench;
    const [{ scene, surround }, { tool, selected }] = [map.shape.get(), tools.get()];
    const water = (scene.water.level ?? 0) / worldPerMapUnit;
    const { shadowMap, domElement } = this.#renderer;
    this.land.update();
    if (scene.details !== this.#marked?.details || scene.objects !== this.#marked.objects) {
      this.markers.show(scene, this.#previews);
      this.#areShadowsStale = true;
    }
    this.#marked = scene;
    this.markers.select(selected);
    this.gizmo.update();
    this.surround.show(surround, this.#palette, water, tool === "surround");
    this.#pointer.showCursor();
    this.#outdoors.waterLevel = water;
    if (this.#outdoors.setTime(scene.databank.timeOfDay)) this.#areShadowsStale = true;
    if (this.#areShadowsStale && !(map.isChanging && this.land.root.children.length > mostLiveShadows)) {
      shadowMap.needsUpdate = true;
      this.#areShadowsStale = false;
    }
    this.camera.far = this.#outdoors.follow(this.camera.position);
    this.camera.near = this.camera.far / 3000;
    this.camera.updateProjectionMatrix();
    // Whatever asked for another frame since this one began is in this one.
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    if (!this.land.material.map || domElement.clientWidth === 0) return;
    this.#renderer.render(this.#scene, this.camera);
    this.#label();
    // It takes a ray for each label, so it waits for a pause.
    clearTimeout(this.#dimming);
    this.#dimming = setTimeout(() => this.#dimLabels(), 150);
    domElement.parentElement?.setAttribute("aria-busy", "false");
  }
}
