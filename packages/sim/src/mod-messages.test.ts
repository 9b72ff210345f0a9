import { expect, test } from "vitest";
import { registerModMessages } from "./mod-messages.ts";

test("names are registered in order, and each that is left out gets its reason", () => {
  const names = ["A.One", "Worm.Mine", "A.One", `A.${"x".repeat(126)}`, "B.Full", "B.Two", "B.Three"];
  const requests = names.map((name, place) => ({ mod: `m${place}`, name }));
  let id = 0x8000;
  const register = (name: string) => (name === "B.Full" ? undefined : id++);
  const { messages, skipped } = registerModMessages(requests, ["Worm.Died", "Explosion"], 2, register);
  expect(messages).toEqual([
    { name: "A.One", id: 0x8000 },
    { name: "B.Two", id: 0x8001 },
  ]);
  const reasons = ["the game's own", "m0 has already", "longer than 127", "no room", "MaxModMessages"];
  expect(skipped).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
});
