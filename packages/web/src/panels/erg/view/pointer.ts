// What the pointer does in the view, with each tool.
import { type Vec3, worldPerMapUnit } from "@melange/erg/model";
import { MOUSE, Raycaster, TOUCH, Vector2, Vector3 } from "three";
import { type Piece, pieceFor, Stroke } from "../edit/sculpt.ts";
import { heightAt, surroundStroke } from "../edit/surround-brush.ts";
import { spoken } from "../looks.ts";
import type { Workbench } from "../workbench.ts";
import { type LandHit, type Part, pickLand } from "./land.ts";
import type { Stage } from "./stage.ts";
import { surroundCellOf, surroundCellSize } from "./surround-mesh.ts";

const [clickPixels, dabPixels, mostDabsPerMove] = [5, 6, 24];

interface Drag {
  readonly label: string;
  readonly parts?: readonly Part[];
  readonly home?: Piece;
  moveTo(at: Vector2): void;
}

export class Pointer {
  readonly #stage: Stage;
  readonly #bench: Workbench;
  readonly #canvas: HTMLElement;
  /** In pixels of the canvas. */
  #at: Vector2 | undefined;
  #pressedAt: Vector2 | undefined;
  #drag: Drag | undefined;
  #isOrbiting = false;

  constructor(stage: Stage, bench: Workbench, canvas: HTMLElement) {
    this.#stage = stage;
    this.#bench = bench;
    this.#canvas = canvas;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", () => stage.cancel());
    canvas.addEventListener("dblclick", () => bench.tools.get().tool === "select" && bench.selected && bench.focus());
    canvas.addEventListener("pointerleave", () => {
      this.#at = undefined;
      bench.pointing.set(undefined);
      if (this.#hasCursor) stage.draw();
    });
  }

  cancel(): boolean {
    const wasDragging = this.#drag !== undefined;
    this.#drag = this.#pressedAt = undefined;
    return wasDragging;
  }

  showCursor(): void {
    const { cursor, land, models } = this.#stage;
    const { tool, brush, surroundBrush, placing, firstPad } = this.#bench.tools.get();
    const at = this.#isOrbiting ? undefined : this.#at;
    cursor.hide();
    if (firstPad) cursor.showModel(models.of("telepad"), new Vector3(...firstPad));
    if (!at) return;
    if (tool === "sculpt") {
      const hit = this.#landAt(at, this.#drag?.parts);
      if (hit) cursor.showBrush(land.pieces, hit, brush, this.#drag?.home);
    } else if (tool === "surround") {
      const point = this.#stage.surround.pick(this.#ray(at), true);
      if (point) cursor.showRing(point, surroundBrush.radius * surroundCellSize);
    } else if (tool === "place") {
      const point = this.#standingAt(at);
      if (point) cursor.showModel(models.of(placing), point);
      if (point) cursor.showRing(point, 1.2);
    }
  }

  get #hasCursor(): boolean {
    return ["place", "sculpt", "surround"].includes(this.#bench.tools.get().tool);
  }

  #ray({ x, y }: Vector2): Raycaster {
    const caster = new Raycaster();
    const { clientWidth, clientHeight } = this.#canvas;
    caster.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.#stage.camera);
    return caster;
  }

  #landAt(at: Vector2, parts = this.#stage.land.snapshot()): LandHit | undefined {
    return pickLand(parts, this.#ray(at));
  }

  /** Where a click would put something: on the land, or on the surround where that is dry. */
  #standingAt(at: Vector2): Vector3 | undefined {
    const { land, surround } = this.#stage;
    const hit = this.#landAt(at);
    if (!hit) {
      const point = surround.pick(this.#ray(at), false);
      return point && point.y * worldPerMapUnit > (this.#bench.map.scene.water.level ?? 0) ? point : undefined;
    }
    const outwards = new Vector3(...hit.facing).transformDirection((land.pieces.get(hit.frame) as Piece).matrix);
    // Clear of a wall, and not half inside it.
    return outwards.y > 0.5 ? hit.point : hit.point.addScaledVector(outwards, 0.5);
  }

  #press(event: PointerEvent): void {
    const { orbit, gizmo } = this.#stage;
    const at = new Vector2(event.offsetX, event.offsetY);
    if (this.#drag) return;
    const isPlain = event.button === 0 && !event.altKey && !gizmo.controls.dragging;
    this.#at = at;
    this.#pressedAt = isPlain ? at : undefined;
    const isTaken = gizmo.controls.dragging || (isPlain && this.#begin(at, event.shiftKey));
    this.#isOrbiting = !isTaken;
    orbit.mouseButtons.LEFT = isTaken ? null : MOUSE.ROTATE;
    orbit.touches.ONE = isTaken ? null : TOUCH.ROTATE;
  }

  /** Says whether the tool took the press. One that misses the land orbits. */
  #begin(at: Vector2, shift: boolean): boolean {
    const [bench, { land, surround }] = [this.#bench, this.#stage];
    const { tool, brush, surroundBrush } = bench.tools.get();
    if (tool === "sculpt") {
      const parts = land.snapshot();
      const start = this.#landAt(at, parts);
      if (!start) return false;
      if (shift) bench.pickMaterial(start);
      else {
        bench.attempt(() => {
          const stroke = new Stroke(bench.map, land.pieces, brush, start);
          const moveTo = (to: Vector2): void => {
            const hit = this.#landAt(to, parts);
            if (hit) stroke.dab(hit);
          };
          this.#drag = { label: spoken(brush.mode), parts, home: pieceFor(land.pieces, start, brush), moveTo };
        });
      }
    } else if (tool === "surround") {
      const start = surround.pick(this.#ray(at), true);
      if (!start) return false;
      const stroke = surroundStroke(bench.map, surroundBrush);
      const moveTo = (to: Vector2): void => {
        const point = surround.pick(this.#ray(to), true);
        if (point) stroke(...surroundCellOf(point));
      };
      if (shift) bench.setSurroundBrush({ mode: "flatten", height: heightAt(bench.map, ...surroundCellOf(start)) });
      else this.#drag = { label: "Paint the surround", moveTo };
    } else return false;
    this.#drag?.moveTo(at);
    return true;
  }

  #move(event: PointerEvent): void {
    const [from, at] = [this.#at, new Vector2(event.offsetX, event.offsetY)];
    this.#at = at;
    if (this.#pressedAt && this.#pressedAt.distanceTo(at) > clickPixels) this.#pressedAt = undefined;
    if (this.#isOrbiting) return;
    if (this.#drag && from) {
      // A fast hand leaves no gaps. The surround's brush sees to that itself.
      const dabs = this.#drag.parts ? Math.min(mostDabsPerMove, Math.ceil(from.distanceTo(at) / dabPixels)) : 1;
      for (let dab = 1; dab <= dabs; dab++) this.#drag.moveTo(from.clone().lerp(at, dab / dabs));
    }
    this.#bench.pointing.set(this.#landAt(at, this.#drag?.parts)?.point.toArray());
    if (this.#hasCursor) this.#stage.draw();
  }

  #release(event: PointerEvent): void {
    const [drag, clickedAt, bench] = [this.#drag, this.#pressedAt, this.#bench];
    const { tool } = bench.tools.get();
    if (drag && event.button !== 0) return;
    this.cancel();
    this.#isOrbiting = false;
    if (drag) bench.edit(drag.label);
    else if (clickedAt && tool === "place") {
      const point = this.#standingAt(clickedAt);
      if (point) bench.placeAt(point.toArray() as Vec3);
    } else if (clickedAt && tool === "select") {
      const { labels, markers } = this.#stage;
      const behindLand = (this.#landAt(clickedAt)?.distance ?? Number.POSITIVE_INFINITY) + 0.5;
      bench.set({
        selected: labels.pick(clickedAt.x, clickedAt.y) ?? markers.pick(this.#ray(clickedAt).ray, behindLand),
      });
    }
  }
}
