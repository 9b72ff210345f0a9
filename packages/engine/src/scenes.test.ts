import { expect, test } from "vitest";
import { Scenes } from "./scenes.ts";

function watch(scenes = new Scenes()) {
  const game = { frame: 0, vm: 0, turns: 0 as number | undefined, online: false };
  const heard: string[] = [];
  scenes.onChange.on((scene) => heard.push(scene));
  scenes.onMatchStart.on((online) => heard.push(online ? "start online" : "start"));
  scenes.onMatchEnd.on(() => heard.push("end"));
  const signs = {
    messagesReady: () => true,
    matchVm: () => game.vm,
    online: () => game.online,
    turnsStarted: () => game.turns,
  };
  return (change: Partial<typeof game>) => {
    Object.assign(game, change);
    scenes.update(++game.frame, signs);
    return heard.splice(0);
  };
}

test("a match is loading until its first turn", () => {
  const step = watch();
  expect(step({})).toEqual([]);
  expect(step({ frame: 30 })).toEqual(["menu"]);
  expect(step({ vm: 1, online: true })).toEqual(["start online", "loading"]);
  expect(step({ turns: 1 })).toEqual(["match"]);
  expect(step({ vm: 0 })).toEqual(["end", "menu"]);
});

test("one match can follow another within a frame, first turn included", () => {
  const step = watch();
  expect(step({ frame: 30, vm: 1, turns: 1 })).toEqual(["start", "match"]);
  expect(step({ vm: 2, turns: 2 })).toEqual(["end", "start"]);
});

test("without the bus a match does not load for ever", () => {
  expect(watch()({ frame: 30, vm: 1, turns: undefined })).toEqual(["start", "match"]);
});

test("what is known of a match starts afresh with the next", () => {
  const scenes = new Scenes();
  const step = watch(scenes);
  step({ vm: 1, online: true });
  step({ turns: 5, online: false });
  scenes.suddenDeath = true;
  expect(scenes).toMatchObject({ inMatch: true, online: true, turnsStarted: 5, matchSerial: 1 });
  step({ vm: 2, turns: 6 });
  expect(scenes).toMatchObject({ online: false, turnsStarted: 1, suddenDeath: false, matchSerial: 2 });
  step({ vm: 0 });
  expect(scenes).toMatchObject({ inMatch: false, turnsStarted: 0 });
});
