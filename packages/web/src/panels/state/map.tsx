import { type ReactNode, useRef, useState } from "react";
import { useSize } from "../../ui/size.ts";
import type { Thing } from "./things.ts";

type Bounds = readonly [left: number, right: number, top: number, bottom: number];
const margin = 44;
const nothing: Bounds = [Infinity, -Infinity, Infinity, -Infinity];

/** The view only ever grows, and not for a shot, so that it does not swim as things move. */
function grown(bounds: Bounds, things: readonly Thing[]): Bounds {
  return things.reduce<Bounds>(([left, right, top, bottom], { kind, pos }) => {
    if (!pos || kind === "Projectile") return [left, right, top, bottom];
    const [x, z] = [Math.floor(pos.x / 20) * 20, Math.floor(pos.z / 20) * 20];
    return [Math.min(left, x), Math.max(right, x + 20), Math.min(top, z), Math.max(bottom, z + 20)];
  }, bounds);
}

function Shape({ thing: { kind, colour, name, worm, hasTurn } }: { thing: Thing }): ReactNode {
  if (kind === "Crate") return <rect x={-6} y={-6} width={12} height={12} rx={2} fill={colour} />;
  if (kind === "Barrel") return <rect x={-4.5} y={-6} width={9} height={12} rx={4} fill={colour} />;
  if (!worm) return <circle r={4} fill={colour} />;
  return (
    <>
      {hasTurn && <circle r={17} fill={colour} opacity={0.25} />}
      <path d="M-5 6 0 14 5 6z" fill={colour} transform={`rotate(${(-worm.yaw * 180) / Math.PI})`} />
      <circle r={8} fill={colour} stroke="var(--surface)" strokeWidth={1.5} />
      <text y={-19}>{name}</text>
    </>
  );
}

interface Props {
  readonly things: readonly Thing[];
  readonly chosen: string | undefined;
  onChoose(key: string): void;
}

/** The match from above: x to the right and z down. The list beside it does the same by keyboard. */
export function TopDownMap({ things, chosen, onChoose }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const [known, setKnown] = useState(nothing);
  const bounds = grown(known, things);
  if (bounds.some((edge, index) => edge !== known[index])) setKnown(bounds);

  const [left, right, top, bottom] = bounds[0] < bounds[1] ? bounds : [0, 20, 0, 20];
  const fit = (pixels: number, span: number): number => Math.max(pixels - 2 * margin, 40) / Math.max(span, 200);
  const scale = Math.min(fit(width, right - left), fit(height, bottom - top));
  const toX = (x: number): number => width / 2 + (x - (left + right) / 2) * scale;
  const toY = (z: number): number => height / 2 + (z - (top + bottom) / 2) * scale;
  const step = 25 * 2 ** Math.ceil(Math.log2(2 / scale));
  const gap = step * scale;
  const lines = (origin: number, pixels: number): number[] =>
    Array.from({ length: Math.ceil(pixels / gap) + 2 }, (_, index) => Math.round((origin % gap) + index * gap) + 0.5);
  const grid = [
    ...lines(toX(0), width).map((x) => `M${x} 0V${height}`),
    ...lines(toY(0), height).map((y) => `M0 ${y}H${width}`),
  ];

  return (
    <div ref={box} className="map">
      <svg role="img" aria-label="The match from above">
        <path className="grid" d={grid.join("")} />
        {width > 0 &&
          things.toReversed().map(
            (thing) =>
              thing.pos && (
                // biome-ignore lint/a11y/noStaticElementInteractions: the list beside the map has the same choices.
                <g
                  key={thing.key}
                  className="marker"
                  style={{ translate: `${toX(thing.pos.x)}px ${toY(thing.pos.z)}px` }}
                  onClick={() => onChoose(thing.key)}
                >
                  <circle
                    r={15}
                    fill="transparent"
                    stroke={thing.key === chosen ? "var(--accent-text)" : "none"}
                    strokeWidth={2}
                  />
                  <Shape thing={thing} />
                </g>
              ),
          )}
      </svg>
      <small className="muted">A square is {step} units</small>
    </div>
  );
}
