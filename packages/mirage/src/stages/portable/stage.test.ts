import { expect, test } from "vitest";
import { placeStages } from "./stage.ts";

const usual = placeStages([]).slots;

test("a stage can be moved, in any case and spacing", () => {
  expect(placeStages(["world = PRE9", "Hud=post1023"])).toEqual({
    slots: { ...usual, World: { side: "pre", bucket: 9 }, Hud: { side: "post", bucket: 1023 } },
  });
});

test.each(["Sky=pre1", "Hud=mid3", "Hud=pre1024", "Hud=pre", "Hud"])("%s voids all the moves", (mistake) => {
  expect(placeStages(["World=pre9", mistake])).toEqual({ slots: usual, mistake });
});
