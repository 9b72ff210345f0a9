// Names over the details, on a canvas of their own, where text stays sharp and of one size.
import { type Camera, Vector3 } from "three";
import { looks } from "../looks.ts";
import type { Marker } from "./markers.ts";

const [mostLabels, height] = [80, 18];

interface Label {
  readonly id: number;
  readonly point: Vector3;
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** Meshes of scenery, mines and drums speak for themselves. */
const needsLabel = ({ kind, hasMesh }: Marker): boolean =>
  kind !== "mine" && kind !== "drum" && !(kind === "scenery" && hasMesh);

const topOf = ({ bounds }: Marker): Vector3 => bounds.getCenter(new Vector3()).setY(bounds.max.y);

export class Labels {
  readonly canvas: HTMLCanvasElement = Object.assign(document.createElement("canvas"), { className: "labels" });
  #drawn: Label[] = [];
  #hidden = new Set<number>();

  /** The selected one comes first and then the nearest, and one that would overlap another is left out. */
  draw(markers: Iterable<Marker>, camera: Camera, selected: number | undefined, showAll: boolean): void {
    const { canvas } = this;
    const { clientWidth, clientHeight } = canvas;
    Object.assign(canvas, { width: clientWidth * devicePixelRatio, height: clientHeight * devicePixelRatio });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = '600 10.5px "Inter Variable", sans-serif';
    pen.textBaseline = "middle";
    const inView = [...markers]
      .filter((marker) => marker.detail.id === selected || (showAll && needsLabel(marker)))
      .map((marker) => ({
        marker,
        at: topOf(marker).project(camera),
      }))
      .filter(({ at }) => Math.max(Math.abs(at.x), Math.abs(at.y), Math.abs(at.z)) < 1)
      .sort(
        (a, b) => Number(b.marker.detail.id === selected) - Number(a.marker.detail.id === selected) || a.at.z - b.at.z,
      );
    this.#drawn = [];
    for (const { marker, at } of inView.slice(0, mostLabels)) {
      const { id, name, resource } = marker.detail;
      const text = (name || resource).slice(0, 28);
      const width = pen.measureText(text).width + 23;
      const [left, top] = [
        Math.round(((1 + at.x) * clientWidth - width) / 2),
        Math.round(((1 - at.y) * clientHeight) / 2) - height - 5,
      ];
      if (
        this.#drawn.some(
          (other) => Math.abs(other.top - top) < height && left < other.left + other.width && other.left < left + width,
        )
      )
        continue;
      this.#drawn.push({ id, point: topOf(marker), left, top, width });
      const isSelected = id === selected;
      pen.globalAlpha = this.#hidden.has(id) && !isSelected ? 0.45 : 1;
      pen.fillStyle = isSelected ? "#ffb43c" : "#0e121bb8";
      pen.beginPath();
      pen.roundRect(left, top, width, height, height / 2);
      pen.fill();
      pen.fillStyle = isSelected ? "#1c160a" : looks[marker.kind].colour;
      pen.beginPath();
      pen.arc(left + 9, top + height / 2, 3, 0, 2 * Math.PI);
      pen.fill();
      pen.fillStyle = isSelected ? "#1c160a" : "#fff";
      pen.fillText(text, left + 16, top + height / 2 + 0.5);
    }
  }

  /** From the next `draw`, the labels of details that cannot be seen are faint. */
  dim(isHidden: (point: Vector3) => boolean): void {
    this.#hidden = new Set(this.#drawn.filter(({ point }) => isHidden(point)).map(({ id }) => id));
  }

  /** The detail whose label is at a point of the canvas. */
  pick(x: number, y: number): number | undefined {
    return this.#drawn.find(({ left, top, width }) => x >= left && x <= left + width && y >= top && y <= top + height)
      ?.id;
  }
}
