import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Notices } from "./notices.ts";
import { Picture } from "./picture.test-support.ts";
import { wrap } from "./wrap.ts";

const notice = { title: "A fix is off", message: "word ".repeat(40) + "x".repeat(90), nextStep: "Restart." };

function paint(notices: Notices, width = 1280, height = 720) {
  const picture = new Picture();
  picture.window = { width, height };
  picture.present((canvas) => notices.paint(canvas));
  return picture.quads.map(({ box, colour }) => ({ box: box as [number, number, number, number], colour }));
}

const cardsOf = (quads: ReturnType<typeof paint>) => quads.filter(({ colour }) => colour === quads[0]!.colour);

test("all of a notice's text is on its card, and the card in the window, as the window changes", () => {
  const notices = new Notices();
  notices.show(notice);
  for (const [width, height] of [
    [1280, 720],
    [3840, 2160],
    [440, 300],
  ] as const) {
    const [card, ...rest] = paint(notices, width, height);
    const [left, top, right, bottom] = card!.box;
    expect([left > 0, top > 0, right < width, bottom < height]).not.toContain(false);
    expect(rest.filter(({ box }) => box[0] < left || box[1] < top || box[2] > right || box[3] > bottom)).toEqual([]);
    const edgeAndAccent = 5;
    expect(rest).toHaveLength(Object.values(notice).join("").replaceAll(" ", "").length + edgeAndAccent);
  }
});

test("notices stack, and those that do not fit appear once others are disposed", () => {
  const notices = new Notices();
  const shown = Array.from({ length: 6 }, () => notices.show(notice));
  const cards = cardsOf(paint(notices));
  expect(cards).toHaveLength(2);
  expect(cards[1]!.box[1]).toBeGreaterThan(cards[0]!.box[3]);
  for (const first of shown.slice(0, 4)) first[Symbol.dispose]();
  expect(cardsOf(paint(notices))).toEqual(cards);
  for (const each of shown) each[Symbol.dispose]();
  expect(notices.empty).toBe(true);
});

test("a huge message is cut short, and its next step still shows", () => {
  const notices = new Notices();
  notices.show({ ...notice, message: "long ".repeat(1e6) });
  const quads = paint(notices);
  expect(quads[0]!.box[3]).toBeLessThan(300);
  expect(quads.at(-1)!.colour).toBe("ffb43cff");
});

test("wrapping keeps every character, and no line is too wide", async () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "b", "虫", "😀", " ", "\n"), maxLength: 60 });
  const length = (text: string) => [...text].length;
  await fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 12 }), (text, width) => {
      const lines = wrap(text, width, length);
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replace(/\s/g, ""));
      expect(lines.filter((line) => length(line) > width || !line.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});
