import { PassThrough } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { ControlLink } from "./control-link.ts";

afterEach(() => void vi.useRealTimers());

function fakeGame() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const socket = Object.assign(new PassThrough(), { setNoDelay: () => socket, write: () => true });
  const say = (value: object) => socket.push(`${JSON.stringify(value)}\n`);
  return { link: new ControlLink(socket as any), say };
}

test("a verb may outlast the time limit for as long as the game shows signs of life", async () => {
  const { link, say } = fakeGame();
  const replies = Promise.all([link.ask("first", 1000), link.ask("second", 1000)]);
  for (let second = 0; second < 5; second++) {
    say({ event: "alive" });
    await vi.advanceTimersByTimeAsync(900);
  }
  say({ verb: "first" });
  say({ verb: "second" });
  expect(await replies).toEqual([{ verb: "first" }, { verb: "second" }]);
});

test("a game that falls silent gives no reply", async () => {
  const { link, say } = fakeGame();
  const reply = link.ask("first", 1000);
  say({ event: "alive" });
  await vi.advanceTimersByTimeAsync(2000);
  expect(await reply).toBeUndefined();
});
