import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Atlas, atlasSide } from "./atlas.ts";
import { Canvas, type Typeface, vertexWords } from "./index.ts";

const window = { width: 64, height: 48 };

/** Each glyph is a block whose coverage tells its code point. */
function setUp() {
  const render = vi.fn<Typeface["render"]>((codePoint, em) => {
    const coverage = new Uint8Array(em * em).fill(codePoint % 2 ? 255 : 60);
    return { advance: em, left: 0, top: -em, width: em, height: em, coverage };
  });
  const quads: { corners: number[][]; centreTexel: number }[] = [];
  const draw = vi.fn((vertices: Float32Array, count: number, atlas: Atlas) => {
    for (let quad = 0; quad < count; quad++) {
      const corners = [0, 1, 2, 3].map((corner) =>
        [0, 1, 4, 5].map((word) => vertices[(4 * quad + corner) * vertexWords + word]!),
      );
      const [u, v] = [2, 3].map((axis) => Math.floor((corners[0]![axis]! + corners[2]![axis]!) / 2));
      quads.push({ corners, centreTexel: atlas.texels[v! * atlasSide + u!]! });
    }
  });
  return { canvas: new Canvas({ draw }, { render }), quads, draw, render };
}

test("shapes that cannot show never reach the surface", () => {
  const { canvas, draw, render } = setUp();
  canvas.paint(window, () => {
    canvas.fillRect(70, 0, 90, 9, -1);
    canvas.fillRect(0, 0, Number.NaN, 9, -1);
    canvas.strokeRect(0, 0, 9, Number.POSITIVE_INFINITY, -1, 1);
    canvas.line(5, 5, 5, 5, -1, 1);
    canvas.text(0, 500, "below", -1, 16);
    canvas.text(0, 0, "no size", -1, 0);
    canvas.text(0, 0, "\r\n\0", -1, 16);
  });
  expect([draw.mock.calls, render.mock.calls]).toEqual([[], []]);
});

test("an outline covers no pixel twice, and has no gap", async () => {
  const place = fc.integer({ min: 10, max: 36 });
  await fc.assert(
    fc.property(place, place, place, place, fc.integer({ min: 1, max: 9 }), (x0, y0, x1, y1, pen) => {
      const { canvas } = setUp();
      canvas.paint(window, () => canvas.strokeRect(x0, y0, x1, y1, -1, pen));
      const [width, height] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
      const hole = Math.max(width - pen, 0) * Math.max(height - pen, 0);
      expect(canvas.area).toBe((width + pen) * (height + pen) - hole);
    }),
    { seed: 1 },
  );
});

test("whatever numbers come in, only finite ones go out", async () => {
  const { canvas, quads } = setUp();
  const any = fc.oneof(fc.double(), fc.integer({ min: -9, max: 70 }));
  await fc.assert(
    fc.property(any, any, any, any, any, (x0, y0, x1, y1, size) => {
      canvas.paint(window, () => {
        canvas.line(x0, y0, x1, y1, -1, size);
        canvas.fillRect(x0, y0, x1, y1, -1);
        canvas.strokeRect(x0, y0, x1, y1, -1, size);
        canvas.text(x0, y0, "a\nb", -1, size);
      });
      expect(
        quads
          .splice(0)
          .flatMap(({ corners }) => corners.flat())
          .filter((n) => !Number.isFinite(n)),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("more quads than one batch holds all arrive, in order", () => {
  const { canvas, quads } = setUp();
  canvas.paint(window, () => {
    for (let index = 0; index < 10_000; index++) canvas.fillRect(index % 60, 0, 64, 1, -1);
  });
  expect(quads.map(({ corners }) => corners[0]![0])).toEqual(Array.from({ length: 10_000 }, (_, index) => index % 60));
});

test("a glyph is made once, and a surrogate pair is one glyph", () => {
  const { canvas, render } = setUp();
  for (let frame = 0; frame < 2; frame++) canvas.paint(window, () => canvas.text(0, 0, "Ж😀Ж", -1, 16));
  expect(render.mock.calls.map(([codePoint]) => String.fromCodePoint(codePoint))).toEqual(["Ж", "😀"]);
});

test("text stays right when the atlas fills up in the middle of a frame", () => {
  const { canvas, quads, draw } = setUp();
  canvas.paint(window, () => {
    for (let index = 0; index < 250; index++) canvas.text(0, 0, String.fromCodePoint(0x4e00 + index), -1, 96);
  });
  expect(draw.mock.calls.length).toBeGreaterThan(1);
  expect(quads.map(({ centreTexel }) => centreTexel === 255)).toEqual(quads.map((_, index) => index % 2 === 1));
  expect(quads.filter(({ centreTexel }) => centreTexel > 0)).toHaveLength(250);
});

test("a flood of new glyphs is spread over frames", () => {
  const { canvas, quads } = setUp();
  const drawn = [0, 1, 2].map(() => {
    canvas.paint(window, () => {
      for (let index = 0; index < 600; index++) canvas.text(0, 0, String.fromCodePoint(0x4e00 + index), -1, 12);
    });
    return quads.splice(0).length;
  });
  expect(drawn).toEqual([256, 512, 600]);
});

test("images in the atlas never touch one another", async () => {
  const side = fc.integer({ min: 1, max: 200 });
  await fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { maxLength: 120, size: "max" }), (sizes) => {
      const atlas = new Atlas();
      const placed: { x: number; y: number; right: number; bottom: number }[] = [];
      for (const [width, height] of sizes) {
        const at = atlas.add(new Uint8Array(width * height), width, height);
        if (!at) continue;
        const box = { ...at, right: at.x + width, bottom: at.y + height };
        expect(Math.max(box.right, box.bottom)).toBeLessThan(atlasSide);
        expect(
          placed.filter((o) => o.x <= box.right && box.x <= o.right && o.y <= box.bottom && box.y <= o.bottom),
        ).toEqual([]);
        placed.push(box);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
